// What `scripts/course/plugin.ts` provides.
declare module 'virtual:outline' {
  const chapters: import('./course/outline').ChapterOutline[];
  export default chapters;
}

declare module 'virtual:reference' {
  const entries: (import('./course/outline').Entry & { colours: string })[];
  export default entries;
}

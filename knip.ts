import type { KnipConfig } from 'knip';

// Knip finds the other entries in package.json, index.html and the configs.
// `knip --production` sees only what is marked `!`, so it finds source that tests and benchmarks alone keep alive.
export default (({ production }) => ({
  entry: [
    'src/app/main.tsx!',
    // The build loads these by name.
    'src/app/boot.js!',
    'src/app/shell.tsx!',
    'scripts/course/{modules,chapters}.ts!',
    'bench/{empty-page,bare-editor}/main.ts',
  ],
  project: ['src/**/*.{ts,tsx,js,css}!', '{bench,bin,scripts,tests}/**/*.{ts,tsx,js}'],
  // A test may look at a step that its file also uses.
  ignoreExportsUsedInFile: Boolean(production),
  treatConfigHintsAsErrors: !production,
})) satisfies KnipConfig;

import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunkName, groupAwaited } from './scripts/chunks.ts';
import { course } from './scripts/course/plugin.ts';
import { finishBuild } from './scripts/finish-build.ts';
import { firstPaint } from './scripts/first-paint.ts';
import { python } from './scripts/python/plugin.ts';
import { splitValibot } from './scripts/split-valibot.ts';
import { trimReact } from './scripts/trim-react.ts';

export default defineConfig({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    python(),
    course(),
    splitValibot(),
    trimReact(),
    firstPaint(),
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/app',
      filename: 'sw.ts',
      // `finishBuild` writes the list of files into it.
      injectManifest: { injectionPoint: undefined, rollupFormat: 'iife' },
      manifest: {
        name: 'Fogbound',
        short_name: 'Fogbound',
        description: 'Small, fair games on a hand-drawn sea chart.',
        theme_color: '#f0e2bf',
        background_color: '#f0e2bf',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
    finishBuild(),
  ],
  // Not the port of `npm start`, so that work in progress never touches a player's logbook.
  server: { port: 5183, strictPort: true },
  // So that a worker can fetch the workbook's library only for a workbook.
  worker: { format: 'es' },
  build: {
    // The boot script tells any older browser so.
    target: ['chrome111', 'edge111', 'firefox128', 'safari16.4'],
    cssCodeSplit: false,
    modulePreload: false,
    // Chromium then compiles each script on another thread while it downloads, instead of as each function is first called.
    rolldownOptions: {
      output: {
        postBanner: '//# allFunctionsCalledOnLoad',
        // Short names are dealt in turn, so one new export would change every file that imports from its own.
        minifyInternalExports: false,
        chunkFileNames: chunkName,
        codeSplitting: { groups: [groupAwaited()] },
      },
    },
  },
  test: {
    testTimeout: 60_000,
    // The default spares a core, which on two halves the speed.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'rules', include: ['tests/**/*.test.ts'], setupFiles: 'tests/seed.ts' },
      },
      {
        extends: true,
        test: {
          name: 'page',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/seed.ts', 'tests/fresh-page.ts'],
        },
      },
    ],
  },
});

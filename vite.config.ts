import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { firstPaint } from './scripts/first-paint.ts';

export default defineConfig({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    firstPaint(),
    VitePWA({
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{html,js,svg}'], clientsClaim: true, inlineWorkboxRuntime: true },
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
  ],
  build: {
    cssCodeSplit: false,
    modulePreload: false,
  },
  test: {
    testTimeout: 60_000,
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

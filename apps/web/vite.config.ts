import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the <base> element that the server writes decides where the site lives.
  base: './',
  build: { target: 'es2022', assetsInlineLimit: 0, manifest: true },
});

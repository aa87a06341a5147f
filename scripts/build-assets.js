import * as esbuild from 'esbuild';

/** Bundles what browsers load into `dist/assets`. The server adds a version to each address. */
export async function buildAssets() {
  await esbuild.build({
    entryPoints: [
      { in: 'views/browser/site.entry.ts', out: 'site' },
      { in: 'views/browser/workbench.entry.ts', out: 'workbench' },
      { in: 'views/browser/authoring.entry.ts', out: 'authoring' },
      { in: 'views/browser/events.entry.ts', out: 'events' },
      { in: 'views/styles/site.css', out: 'site' },
      { in: 'views/styles/math.css', out: 'math' },
      { in: 'views/styles/icon.svg', out: 'icon' },
    ],
    outdir: 'dist/assets',
    loader: { '.woff2': 'file', '.svg': 'copy' },
    format: 'esm',
    // School PCs can be years behind.
    target: ['chrome109', 'firefox115', 'safari16'],
    bundle: true,
    minify: true,
    logLevel: 'error',
  });
}

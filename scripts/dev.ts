/** The same app as `npm start`, on one port, with the client served from source and reloaded as it is edited. */
import { join } from 'node:path';
import { createServer } from 'vite';
import { createApp } from '../server/app';
import { readConfig } from '../server/cli/environment';
import { serve } from '../server/cli/serve';
import { PACKAGE_ROOT } from '../server/platform/paths';

await serve(readConfig(), async (ctx, server) => {
  const vite = await createServer({
    configFile: join(PACKAGE_ROOT, 'vite.config.ts'),
    server: { middlewareMode: true, ws: { server } },
  });
  const app = await createApp(ctx, {
    files: vite.middlewares,
    renderer: async () => (await vite.ssrLoadModule('/src/render.tsx')).renderer,
    assetsOf: async () => ({
      css: (await vite.ssrLoadModule('/src/styles/index.css?inline')).default,
      fonts: [],
      modules: ['/src/dev.ts'],
    }),
  });
  return { ...app, stop: () => vite.close().then(app.stop) };
});

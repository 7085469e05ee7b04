import type { TestApp } from './app';

function routesOf(router): { method: string; path: string }[] {
  return router.stack.flatMap((layer) => {
    if (layer.route)
      return Object.keys(layer.route.methods).map((method) => ({ method, path: String(layer.route.path) }));
    return layer.handle.stack ? routesOf(layer.handle) : [];
  });
}

/** Every API route that Express really holds, however it was mounted. */
export const mountedRoutes = (app: TestApp) =>
  routesOf(app.handler.router).filter(({ path }) => path.startsWith('/api'));

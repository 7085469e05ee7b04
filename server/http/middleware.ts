import type { Request, RequestHandler, Response } from 'express';

/** Runs a middleware as one step of an async handler. */
export function run(middleware: RequestHandler, req: Request, res: Response): Promise<void> {
  return new Promise((resolve, reject) => {
    middleware(req, res, (error?: unknown) => (error ? reject(error) : resolve()));
  });
}

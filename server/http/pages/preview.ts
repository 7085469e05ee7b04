import { PREVIEW_PATH } from '@shared/rules/preview';
import { type RequestHandler, Router } from 'express';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { authenticate } from '../access';
import { previewHeaders } from '../headers';
import type { Frontend } from './frontend';

/**
 * The empty document in which the text editor shows a draft. It holds no words: the editor hands them over. It has no
 * boot script either, which would send the frame to the editor's own language.
 */
export function previewRoute(ctx: Context, frontend: Frontend, session: RequestHandler[]): Router {
  return Router().get(PREVIEW_PATH, ...session, authenticate(ctx), previewHeaders(ctx.config), async (_req, res) => {
    if (!may(res.locals.actor, 'site')) throw new AppError('forbidden');
    const { css, modules } = await frontend.assetsOf('src/app/preview/start.tsx', 'it');
    const [entry, ...imports] = modules;
    const html = [
      '<!doctype html><html lang="it" class="dark"><head><meta charset="utf-8"><title></title>',
      ...imports.map((href) => `<link rel="modulepreload" href="${href}">`),
      `<style>${css}</style></head><body><div id="root" data-preview></div>`,
      `<script type="module" src="${entry}"></script></body></html>`,
    ];
    res.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' }).type('html').send(html.join(''));
  });
}

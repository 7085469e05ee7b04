import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { addArticles, addManyArticles } from '../../server/cli/demo/articles';
import { addPositions } from '../../server/cli/demo/positions';
import { addProof } from '../../server/cli/demo/proof';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import type { RunningServer } from '../../tests/support/cli';
import { signIn } from '../../tests/support/sign-in';
import { withApp } from './benchmark';

type Answer = { id: string; slug: string };

export type FullSite = {
  app: RunningServer;
  /** Calls a path under `/api/admin` as the owner. */
  admin(method: string, path: string, body?: object): Promise<Answer>;
  /** The page of an article whose cover is as heavy as a photograph. */
  photoArticle: string;
};

/** Soft shapes with grain, which compress about as badly as a photograph does. */
async function photograph(): Promise<Blob> {
  const noise = { type: 'gaussian', mean: 128, sigma: 70 } as const;
  const small = await sharp({ create: { width: 200, height: 112, channels: 3, background: 'grey', noise } })
    .png()
    .toBuffer();
  return new Blob([new Uint8Array(await sharp(small).resize(4000).jpeg().toBuffer())]);
}

function adminOf(url: string, cookie: string): FullSite['admin'] {
  return async (method, path, body = {}) => {
    const content: RequestInit =
      body instanceof FormData
        ? { body, headers: { cookie } }
        : { body: JSON.stringify(body), headers: { cookie, 'content-type': 'application/json' } };
    const response = await fetch(`${url}/api/admin${path}`, { method, ...content });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };
}

/** Runs `work` against a site in use: edited texts, the demo's team, customers and positions, and many articles. */
export function withFullSite(articles: number, work: (site: FullSite) => Promise<void>): Promise<void> {
  return withApp({}, async (app, databaseUrl) => {
    const { db, close } = connect(databaseUrl, createLogger('silent'));
    const now = new Date();
    await addPositions(db, now);
    await addProof(db, now);
    await addArticles(db, now);
    await addManyArticles(db, now, articles).finally(close);

    const admin = adminOf(app.url, await signIn(app));
    for (const page of ['home', 'soc', 'vapt', 'ai', 'about']) {
      await admin('PUT', `/texts/${page}`, { texts: { 'hero.title': 'Un titolo scritto da chi cura il sito.' } });
      await admin('POST', `/texts/${page}/publish`);
    }
    const upload = new FormData();
    upload.set('picture', await photograph(), 'photo.jpg');
    const cover = await admin('POST', '/pictures', upload);
    const { id, slug } = await admin('POST', '/articles', {
      language: 'it',
      title: 'Un articolo con una fotografia',
      summary: 'La copertina pesa quanto una fotografia.',
      body: 'Un paragrafo di prova, lungo quanto una frase qualunque.\n\n'.repeat(80),
      coverId: cover.id,
    });
    await admin('POST', `/articles/${id}/publish`);
    // The site re-reads its data every two seconds.
    await sleep(2500);
    await work({ app, admin, photoArticle: `/articles/${slug}` });
  });
}

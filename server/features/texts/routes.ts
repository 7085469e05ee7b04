import { LANGUAGES, type Language } from '@shared/rules/language';
import type { Dictionary } from '@shared/rules/texts';
import {
  dictionaryView,
  legalVersionView,
  textEditForm,
  textPageSummaryView,
  textPageView,
  textStepQuery,
  textsQuery,
  textVersionDetailView,
  textVersionView,
} from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { orIfUnavailable } from '../../platform/database';
import { found } from '../../platform/errors';
import { listVersions, readVersion } from './history';
import { readLegalVersion } from './legal';
import {
  discardDraft,
  listPages,
  publish,
  readPage,
  readPublished,
  resetDraft,
  restoreVersion,
  saveDraft,
} from './service';

const languageOf = (name: string): Language => found(LANGUAGES.filter((language) => language === name));

/** `lastShown` gives the words that the pages show, which are at hand while the database is away. */
export function publicTextRoutes(lastShown: (path: string) => Promise<Dictionary>) {
  return [
    route({
      method: 'get',
      path: '/api/texts/:language/:page',
      access: 'public',
      summary: 'Read a page’s published words, with their placeholders filled',
      response: json(dictionaryView),
      handle: ({ ctx, params: { language, page } }) =>
        orIfUnavailable(readPublished(ctx, page, languageOf(language)), () =>
          lastShown(`/api/texts/${language}/${page}`),
        ),
    }),
    route({
      method: 'get',
      path: '/api/texts/:language/:page/versions/:number',
      access: 'public',
      summary: 'Read an earlier version of a legal page',
      response: json(legalVersionView),
      handle: ({ ctx, params }) => readLegalVersion(ctx, params.page, params.number, languageOf(params.language)),
    }),
  ];
}

export const adminTextRoutes = [
  route({
    method: 'get',
    path: '/api/admin/texts',
    access: 'site',
    summary: 'List the pages whose words can be edited',
    response: json(textPageSummaryView.array()),
    handle: ({ ctx }) => listPages(ctx),
  }),
  route({
    method: 'get',
    path: '/api/admin/texts/:page',
    access: 'site',
    summary: 'Read a page’s draft',
    query: textsQuery,
    response: json(textPageView),
    handle: ({ ctx, params, query }) => readPage(ctx, { ...params, ...query }),
  }),
  route({
    method: 'put',
    path: '/api/admin/texts/:page',
    access: 'site',
    summary: 'Draft the texts and lists given; null takes one back to its default',
    query: textsQuery,
    body: textEditForm,
    response: json(textPageView),
    handle: ({ ctx, params, query, body }) => saveDraft(ctx, { ...params, ...query }, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/texts/:page/publish',
    access: 'site',
    summary: 'Publish a page’s draft, in both languages',
    query: textStepQuery,
    response: json(textPageView),
    handle: ({ ctx, params, query }) => publish(ctx, { page: params.page, ...query }),
  }),
  route({
    method: 'post',
    path: '/api/admin/texts/:page/discard',
    access: 'site',
    summary: 'Take the draft back to what is published',
    query: textStepQuery,
    response: json(textPageView),
    handle: ({ ctx, params, query }) => discardDraft(ctx, { page: params.page, ...query }),
  }),
  route({
    method: 'post',
    path: '/api/admin/texts/:page/reset',
    access: 'site',
    summary: 'Take the draft back to the defaults',
    query: textStepQuery,
    response: json(textPageView),
    handle: ({ ctx, params, query }) => resetDraft(ctx, { page: params.page, ...query }),
  }),
  route({
    method: 'get',
    path: '/api/admin/texts/:page/versions',
    access: 'site',
    summary: 'List a page’s publications, and the drafts that were set aside',
    response: json(textVersionView.array()),
    handle: ({ ctx, params }) => listVersions(ctx, params.page),
  }),
  route({
    method: 'get',
    path: '/api/admin/texts/:page/versions/:id',
    access: 'site',
    summary: 'Read one version of a page',
    response: json(textVersionDetailView),
    handle: ({ ctx, params }) => readVersion(ctx, params.page, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/texts/:page/versions/:id/restore',
    access: 'site',
    summary: 'Make a version the draft',
    query: textStepQuery,
    response: json(textPageView),
    handle: ({ ctx, params, query }) => restoreVersion(ctx, { page: params.page, ...query }, params.id),
  }),
];

import { MAX_DOCUMENT_BYTES } from '@shared/rules/articles';
import {
  articleDetailsForm,
  articleForm,
  articleListQuery,
  articlePublishForm,
  articleRowView,
  articleTextForm,
  articleUnpublishForm,
  articleView,
} from '@shared/schema';
import { created, download, json, noContent, paged } from '../../http/responses';
import { route } from '../../http/route';
import { attachDocument, detachDocument, readDraftDocument } from './documents';
import { changeDetails, createArticle, deleteArticle, deleteVersion, saveVersion } from './drafts';
import { languageOf } from './keys';
import { listArticles, readArticle } from './overview';
import { revokePreview, sharePreview } from './previews';
import { discardChanges, publish, unpublish } from './publishing';

/** Every change answers with the whole article as it now stands. */
export const adminRoutes = [
  route({
    method: 'get',
    path: '/api/admin/articles',
    access: 'site',
    summary: 'List the articles, case studies and campaign pages',
    query: articleListQuery,
    response: paged(articleRowView),
    handle: ({ ctx, query }) => listArticles(ctx, query),
  }),
  route({
    method: 'post',
    path: '/api/admin/articles',
    access: 'site',
    summary: 'Start a draft in one language; `body` is Markdown',
    body: articleForm,
    response: created(articleView),
    handle: ({ ctx, caller, body }) => createArticle(ctx, caller, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/articles/:id',
    access: 'site',
    summary: 'Read an article with its drafts',
    response: json(articleView),
    handle: ({ ctx, params }) => readArticle(ctx.db, ctx.clock.now(), params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/articles/:id',
    access: 'site',
    summary: 'Change the draft’s kind, service, cover or author',
    body: articleDetailsForm,
    response: json(articleView),
    handle: ({ ctx, params, body }) => changeDetails(ctx, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/api/admin/articles/:id',
    access: 'site',
    summary: 'Delete an article in both languages',
    response: noContent,
    handle: ({ ctx, params }) => deleteArticle(ctx, params.id),
  }),
  route({
    method: 'put',
    path: '/api/admin/articles/:id/versions/:language',
    access: 'site',
    summary: 'Save the given fields of one language’s draft, starting it if there is none',
    body: articleTextForm,
    response: json(articleView),
    handle: ({ ctx, params, body }) => saveVersion(ctx, params.id, languageOf(params), body),
  }),
  route({
    method: 'delete',
    path: '/api/admin/articles/:id/versions/:language',
    access: 'site',
    summary: 'Delete one of an article’s two languages',
    response: json(articleView),
    handle: ({ ctx, params }) => deleteVersion(ctx, params.id, languageOf(params)),
  }),
  route({
    method: 'post',
    path: '/api/admin/articles/:id/versions/:language/discard',
    access: 'site',
    summary: 'Put a draft back as it was published',
    response: json(articleView),
    handle: ({ ctx, params }) => discardChanges(ctx, params.id, languageOf(params)),
  }),
  route({
    method: 'put',
    path: '/api/admin/articles/:id/versions/:language/document',
    access: 'site',
    summary: 'Attach the PDF that a campaign page offers',
    upload: { field: 'file', maxBytes: MAX_DOCUMENT_BYTES },
    response: json(articleView),
    handle: ({ ctx, params, file }) => attachDocument(ctx, params.id, languageOf(params), file),
  }),
  route({
    method: 'get',
    path: '/api/admin/articles/:id/versions/:language/document',
    access: 'site',
    summary: 'Download the draft’s PDF',
    response: download('application/pdf'),
    handle: ({ ctx, params }) => readDraftDocument(ctx, params.id, languageOf(params)),
  }),
  route({
    method: 'delete',
    path: '/api/admin/articles/:id/versions/:language/document',
    access: 'site',
    summary: 'Take the PDF out of the draft',
    response: json(articleView),
    handle: ({ ctx, params }) => detachDocument(ctx, params.id, languageOf(params)),
  }),
  route({
    method: 'post',
    path: '/api/admin/articles/:id/publish',
    access: 'site',
    summary: 'Publish the drafts, now or on a date',
    body: articlePublishForm,
    isBodyOptional: true,
    response: json(articleView),
    handle: ({ ctx, params, body }) => publish(ctx, params.id, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/articles/:id/unpublish',
    access: 'site',
    summary: 'Take an article off the site or off the schedule, keeping its drafts',
    body: articleUnpublishForm,
    isBodyOptional: true,
    response: json(articleView),
    handle: ({ ctx, params, body }) => unpublish(ctx, params.id, body.languages),
  }),
  route({
    method: 'post',
    path: '/api/admin/articles/:id/preview',
    access: 'site',
    summary: 'Make the private link to the drafts, unless there is one',
    response: json(articleView),
    handle: ({ ctx, params }) => sharePreview(ctx, params.id),
  }),
  route({
    method: 'delete',
    path: '/api/admin/articles/:id/preview',
    access: 'site',
    summary: 'Revoke the private link',
    response: json(articleView),
    handle: ({ ctx, params }) => revokePreview(ctx, params.id),
  }),
];

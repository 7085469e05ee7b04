import { LANGUAGES } from '@shared/rules/language';
import { logoMarkPath, PROOF_PLACES, type ProofList } from '@shared/rules/proof';
import {
  customerLogoForm,
  customerLogoView,
  type Proof,
  proofMoveForm,
  proofView,
  quotationForm,
  quotationView,
  siteProfileForm,
  siteProfileView,
  withExpected,
} from '@shared/schema';
import type * as z from 'zod';
import type { AppParts } from '../../http/feature';
import { created, immutable, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { orIfUnavailable } from '../../platform/database';
import { found } from '../../platform/errors';
import { addItem, deleteItem, editItem, type Fields, type Item, listItems, moveItem } from './lists';
import { logoMarks } from './logo-marks';
import { readProof } from './places';

type Schemas<List extends ProofList, Input, EditInput, View> = {
  form: z.ZodType<Fields, Input>;
  editForm: z.ZodType<Fields, EditInput>;
  view: z.ZodType<View, Partial<Item<List>>>;
};

/** The same five routes for each list. `noun` names one item, for the API's description. */
function listRoutes<List extends ProofList, Input, EditInput, View>(
  list: List,
  noun: string,
  { form, editForm, view }: Schemas<List, Input, EditInput, View>,
) {
  const path = `/api/admin/${list}` as const;
  // Until `List` is known, the compiler can't work out from a path who may call it or what its parameters are.
  const access = 'site' as never;
  const idIn = (params: object): string => Reflect.get(params, 'id');
  return [
    route({
      method: 'get',
      path,
      access,
      summary: `List every ${noun}, in the site’s order`,
      response: json(view.array()),
      handle: ({ ctx }) => listItems(ctx.db, list),
    }),
    route({
      method: 'post',
      path,
      access,
      summary: `Publish a ${noun}, at the end of the list`,
      body: form,
      response: created(view),
      handle: ({ ctx, caller, body }) => addItem(ctx, caller, list, body),
    }),
    route({
      method: 'put',
      path: `${path}/:id`,
      access,
      summary: `Edit a ${noun}`,
      body: editForm,
      response: json(view),
      handle: ({ ctx, params, body }) => editItem(ctx, list, idIn(params), body),
    }),
    route({
      method: 'put',
      path: `${path}/:id/position`,
      access,
      summary: `Move a ${noun} to a position, counted from 0`,
      body: proofMoveForm,
      response: json(view.array()),
      handle: ({ ctx, params, body }) => moveItem(ctx, list, idIn(params), body.position),
    }),
    route({
      method: 'delete',
      path: `${path}/:id`,
      access,
      summary: `Delete a ${noun}`,
      response: noContent,
      handle: ({ ctx, params }) => deleteItem(ctx, list, idIn(params)),
    }),
  ];
}

export function proofRoutes({ ctx: app, pages }: AppParts) {
  const readMark = logoMarks(app);
  return [
    route({
      method: 'get',
      path: '/api/proof/:language/:place',
      access: 'public',
      summary: 'Read the people, customers, quotations and commitments that one place of the site shows',
      response: json(proofView),
      handle({ ctx, params }) {
        const language = found(LANGUAGES.filter((each) => each === params.language));
        const place = found(PROOF_PLACES.filter((each) => each === params.place));
        const lastShown = (): Promise<Proof> => pages.get(`/api/proof/${language}/${place}`) as Promise<Proof>;
        return orIfUnavailable(readProof(ctx, language, place), lastShown);
      },
    }),
    route({
      method: 'get',
      path: logoMarkPath(':id'),
      access: 'public',
      summary: 'Read a customer’s logo in one tone, by the id of its picture',
      quiet: true,
      response: immutable('image/webp'),
      handle: ({ params }) => readMark(params.id),
    }),
    ...listRoutes('profiles', 'team profile', {
      form: siteProfileForm,
      editForm: withExpected(siteProfileForm),
      view: siteProfileView,
    }),
    ...listRoutes('customer-logos', 'customer’s logo', {
      form: customerLogoForm,
      editForm: withExpected(customerLogoForm),
      view: customerLogoView,
    }),
    ...listRoutes('quotations', 'quotation', {
      form: quotationForm,
      editForm: withExpected(quotationForm),
      view: quotationView,
    }),
  ];
}

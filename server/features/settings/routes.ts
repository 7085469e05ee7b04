import {
  launchItemView,
  logoLookForm,
  type Settings,
  type SettingsSection,
  settingsSchema,
  siteView,
  withExpected,
} from '@shared/schema';
import type * as z from 'zod';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { readSettings } from '../../platform/settings';
import { launchChecklist } from './launch-checklist';
import { logoRoutes } from './logo-routes';
import { type OnSaved, readSite, type SectionEdit, saveSection } from './service';

function sectionRoute(ctx: Context, section: SettingsSection, onSaved: OnSaved): Route {
  const schema: z.ZodType<Settings[SettingsSection]> = settingsSchema.shape[section];
  const fields: z.ZodObject = section === 'logo' ? logoLookForm : settingsSchema.shape[section];
  const form = withExpected(fields) as z.ZodType<SectionEdit<SettingsSection>>;
  return route({
    method: 'put',
    path: `/api/admin/settings/${section}`,
    summary: `Save the ${section} settings`,
    body: form,
    answer: json(schema),
    handle: ({ body }) => saveSection(ctx, section, body, onSaved),
  });
}

export function settingsRoutes(ctx: Context, onSaved: OnSaved): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/site',
      summary: 'Read the public settings',
      answer: json(siteView),
      handle: () => readSite(ctx),
    }),
    route({
      method: 'get',
      path: '/api/admin/settings',
      summary: 'Read all settings',
      answer: json(settingsSchema),
      handle: () => readSettings(ctx.db),
    }),
    route({
      method: 'get',
      path: '/api/admin/launch-checklist',
      summary: 'Read what the site still needs before it goes public',
      answer: json(launchItemView.array()),
      handle: async () => launchChecklist(await readSettings(ctx.db), ctx.config),
    }),
    ...logoRoutes(ctx),
    ...settingsSchema.keyof().options.map((section) => sectionRoute(ctx, section, onSaved)),
  ];
}

import type { Settings } from '@shared/schema';
import { launchChecklist } from '../../features/settings/launch-checklist';
import type { Config } from '../../platform/config';
import { type Finding, fine, warning } from './finding';

export function checkLaunch(settings: Settings | undefined, config: Config): Finding[] {
  if (!settings) return [warning('Not checked, since the settings could not be read.', 'See to the database first.')];
  const items = launchChecklist(settings, config);
  const open = items.filter(({ state }) => state === 'open');
  if (open.length === 0) return [fine(`All ${items.length} items are done or confirmed.`)];
  return open.map(({ title, advice, href, examples, contradictions }) => {
    const unedited = examples.length > 0 ? [`Examples left unedited: ${examples.length}.`] : [];
    const notes = [...unedited, ...contradictions.map(({ en }) => en)].join(' ');
    return warning(notes ? `${title.en}. ${notes}` : title.en, `${advice.en} ${config.publicUrl}${href}`);
  });
}

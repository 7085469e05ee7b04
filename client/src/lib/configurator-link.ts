import { MODULE_IDS, type ModuleId } from '@shared/rules/modules';
import { useLinkTags } from './campaign';
import { navigate } from './history';

/** The address of the configurator with these modules chosen. All is in the address, so it works in a new tab too. */
export function useConfiguratorLink(modules: readonly ModuleId[]): string {
  // The router adds the campaign only to a link that has no query of its own.
  return `/soc?modules=${modules.join(',')}${useLinkTags().replace('?', '&')}#calculator`;
}

/** Reads the modules from the address and removes them, or a reload would choose again what the visitor had unticked. */
export function takeSuggestedModules(): ModuleId[] {
  const url = new URL(location.href);
  const named = url.searchParams.get('modules')?.split(',');
  if (!named) return [];
  url.searchParams.delete('modules');
  navigate(url.pathname + url.search + url.hash, { replace: true, state: history.state });
  return MODULE_IDS.filter((id) => named.includes(id));
}

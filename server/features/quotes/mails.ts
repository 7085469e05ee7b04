import { checkRows } from '@shared/rules/checks';
import type { Language } from '@shared/rules/language';
import { MODULES, type ModuleConfig, type ModuleOption, type SelectedModule } from '@shared/rules/modules';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { type Notice, notifyTeam, sendReceipt } from '../../intake/notices';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { type Detail, details } from '../../platform/mail/blocks';

const NOTICE = {
  it: {
    title: 'Nuova richiesta di preventivo',
    estimate: 'Stima del sito',
    firstYear: (amount: string) => `${amount} il primo anno, IVA esclusa`,
    requested: 'Richiesto',
    yes: 'sì',
    no: 'no',
  },
  en: {
    title: 'New quote request',
    estimate: 'Site’s estimate',
    firstYear: (amount: string) => `${amount} in the first year, excluding VAT`,
    requested: 'Requested',
    yes: 'yes',
    no: 'no',
  },
};

const RECEIPT = {
  it: {
    title: 'Abbiamo ricevuto la tua richiesta di preventivo',
    text: 'Grazie. Esaminiamo la configurazione che hai scelto e ti mandiamo il preventivo a questo indirizzo. La richiesta non ti impegna: per cambiarla, rispondi a questa email.',
    endpoints: 'Endpoint',
    modules: 'Moduli',
  },
  en: {
    title: 'We have received your quote request',
    text: 'Thank you. We will look at the configuration you chose and send the quote to this address. The request commits you to nothing: to change it, reply to this email.',
    endpoints: 'Endpoints',
    modules: 'Modules',
  },
};

function optionValue(option: ModuleOption, value: ModuleConfig[string], language: Language): string {
  if (option.type === 'switch') return NOTICE[language][value ? 'yes' : 'no'];
  return (option.type === 'choice' && option.choices[String(value)]?.[language]) || String(value);
}

function moduleRow({ id, config }: SelectedModule, language: Language): Detail {
  const { name, options } = MODULES[id];
  const chosen = Object.entries(options).flatMap(([key, option]) => {
    const value = optionValue(option, config[key] ?? option.initial, language);
    return value ? [`${option.label[language]}: ${value}`] : [];
  });
  return { label: name[language], value: chosen.join('\n') || NOTICE[language].requested };
}

function noticeOf(quote: RequestRow<'quote'>, modules: SelectedModule[], language: Language): Notice {
  const t = NOTICE[language];
  const { endpoints, estimateCents } = quote;
  return {
    title: t.title,
    rows: [
      { label: RECEIPT[language].endpoints, value: formatNumber(Number(endpoints), language) },
      { label: t.estimate, value: estimateCents === null ? null : t.firstYear(formatEuros(estimateCents, language)) },
      ...modules.map((module) => moduleRow(module, language)),
      ...checkRows(quote.checks, language),
    ],
    message: quote.additionalRequirements,
  };
}

export async function mailNewQuote(tx: Tx, ctx: Context, quote: RequestRow<'quote'>): Promise<void> {
  const { language } = quote;
  const endpoints = Number(quote.endpoints);
  const modules = quote.selectedModules.filter(({ selected }) => selected);
  await notifyTeam(tx, ctx, 'quote', quote, (reader) => noticeOf(quote, modules, reader.language));
  const { title, text, ...labels } = RECEIPT[language];
  const summary = details([
    { label: labels.endpoints, value: formatNumber(endpoints, language) },
    { label: labels.modules, value: modules.map(({ id }) => MODULES[id].name[language]).join('\n') },
  ]);
  await sendReceipt(tx, ctx, 'quote', quote, { title, text, blocks: [summary] });
}

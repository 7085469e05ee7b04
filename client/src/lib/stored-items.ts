import type { Localized } from '@shared/rules/language';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';

type StoredItem = {
  places: ('cookie' | 'localStorage' | 'sessionStorage')[];
  category: 'necessary' | 'analytics';
  purpose: Localized;
  duration: Localized;
};

const ONE_YEAR = { it: '1 anno', en: '1 year' };
const UNTIL_CLEARED = { it: 'Finché non cancelli i dati del sito', en: 'Until you clear the site’s data' };

/** Typed against the keys, so that nothing can be stored without the cookie policy saying so. */
const ITEMS: Record<keyof typeof STORAGE_KEYS, StoredItem> = {
  consent: {
    places: ['cookie', 'localStorage'],
    category: 'necessary',
    purpose: {
      it: 'Ricorda le tue scelte sui cookie e la versione dell’informativa a cui si riferiscono.',
      en: 'Remembers your cookie choices and the version of the policy they refer to.',
    },
    duration: ONE_YEAR,
  },
  consentDate: {
    places: ['localStorage'],
    category: 'necessary',
    purpose: { it: 'Ricorda quando hai scelto.', en: 'Remembers when you chose.' },
    duration: ONE_YEAR,
  },
  language: {
    places: ['localStorage'],
    category: 'necessary',
    purpose: { it: 'Ricorda la lingua, se ne scegli una.', en: 'Remembers the language, if you choose one.' },
    duration: UNTIL_CLEARED,
  },
  theme: {
    places: ['localStorage'],
    category: 'necessary',
    purpose: { it: 'Ricorda il tema, se ne scegli uno.', en: 'Remembers the theme, if you choose one.' },
    duration: UNTIL_CLEARED,
  },
  formDrafts: {
    places: ['sessionStorage'],
    category: 'necessary',
    purpose: {
      it: 'Se ricarichi o lasci il sito con un modulo a metà o dopo una verifica (NIS2 o email), conserva ciò che hai scritto e l’esito: li ritrovi tornando entro un’ora.',
      en: 'If you reload or leave the site with a form half filled in, or after a check (NIS2 or email), keeps what you entered and the result for your return within an hour.',
    },
    duration: { it: 'Finché torni al modulo o chiudi la scheda', en: 'Until you return to the form or close the tab' },
  },
  adminSession: {
    places: ['cookie'],
    category: 'necessary',
    purpose: {
      it: 'Mantiene l’accesso all’area riservata. Lo riceve solo chi avvia l’accesso. Su HTTPS il nome inizia con __Host-.',
      en: 'Keeps staff signed in. Only those who start signing in receive it. Over HTTPS its name starts with __Host-.',
    },
    duration: { it: '12 ore', en: '12 hours' },
  },
  adminReturn: {
    places: ['localStorage'],
    category: 'necessary',
    purpose: {
      it: 'Ricorda quale pagina dell’area riservata aprire dopo l’accesso.',
      en: 'Remembers which admin page to open after signing in.',
    },
    duration: { it: 'Fino all’accesso', en: 'Until you sign in' },
  },
  analyticsVisitor: {
    places: ['localStorage'],
    category: 'analytics',
    purpose: {
      it: 'Due numeri casuali: uno distingue un visitatore nuovo da uno che torna, l’altro identifica la prova del consenso.',
      en: 'Two random numbers: one tells a new visitor from a returning one, the other identifies the proof of consent.',
    },
    duration: { it: 'Finché dura il consenso', en: 'As long as your consent lasts' },
  },
  analyticsSession: {
    places: ['cookie', 'sessionStorage'],
    category: 'analytics',
    purpose: {
      it: 'Un numero casuale che lega tra loro le pagine di una stessa visita e le richieste che invii.',
      en: 'A random number that ties together the pages of one visit and any request that you send.',
    },
    duration: { it: 'La durata della visita', en: 'The length of the visit' },
  },
};

/** Everything that the site keeps in a browser, for the cookie policy to print. */
export const STORED_ITEMS = Object.entries(ITEMS).map(([key, item]) => ({
  name: STORAGE_KEYS[key as keyof typeof ITEMS],
  ...item,
}));

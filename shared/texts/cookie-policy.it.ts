export const cookiePolicyIt = {
  head: {
    title: 'Cookie policy',
    description:
      'L’elenco completo di ciò che questo sito salva nel tuo browser, a che cosa serve, quanto dura e come cambiare le tue scelte. Nessun cookie di terze parti.',
  },
  summary:
    'Qui trovi tutto ciò che il sito salva nel tuo browser. Non ci sono cookie di terze parti, e le statistiche partono solo se le accetti.',
  change: 'Cambia le tue scelte',
  where: 'Dove',
  duration: 'Durata',
  places: { cookie: 'cookie', localStorage: 'memoria locale', sessionStorage: 'memoria di sessione' },
  clauses: [
    {
      id: 'choices',
      title: 'Le tue scelte',
      body: `Alla prima visita puoi accettare tutto, tenere solo il necessario o scegliere per categoria. Chiudere il banner con la X equivale a rifiutare. Il sito funziona allo stesso modo in ogni caso.

La scelta vale un anno su questo browser. Puoi cambiarla in qualsiasi momento, da qui o dal fondo di ogni pagina.`,
    },
    {
      id: 'necessary',
      title: 'Strumenti necessari',
      body: 'Un cookie è un breve testo che il browser conserva e rimanda al sito. La memoria locale e quella di sessione sono simili, ma non vengono inviate da sole. Le voci qui sotto fanno funzionare ciò che chiedi e non richiedono il consenso (art. 122 del D.Lgs. 196/2003).',
    },
    {
      id: 'analytics',
      title: 'Statistiche',
      body: `Con il tuo consenso contiamo le pagine viste e capiamo da dove arrivano visite e richieste. I dati restano sul nostro server e non comprendono l’indirizzo IP in chiaro.

Se revochi il consenso, la misurazione si ferma subito e queste voci vengono cancellate dal browser.`,
    },
    {
      id: 'marketing',
      title: 'Marketing',
      body: 'Il sito non usa cookie pubblicitari o di profilazione, nemmeno se accetti questa categoria. Se un giorno ne introdurremo, aggiorneremo l’elenco e ti chiederemo di nuovo il consenso.',
    },
    {
      id: 'browser',
      title: 'Dal tuo browser',
      body: 'Puoi cancellare o bloccare cookie e dati dei siti dalle impostazioni di privacy del browser. Il sito resta utilizzabile, ma non ricorderà lingua, tema e scelte sui cookie.',
    },
    {
      id: 'controller',
      title: 'Titolare e diritti',
      body: `- {companyFacts}
- {privacyEmail}

[Tempi di conservazione e diritti sono nell’informativa privacy](/privacy)`,
    },
  ],
};

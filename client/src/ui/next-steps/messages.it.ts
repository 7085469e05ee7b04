export const it = {
  heading: 'Che cosa succede ora',
  receipt: 'Ti mandiamo una conferma via email. Se non la trovi, guarda nella posta indesiderata.',
  reply: (email: string) => `Leggiamo la richiesta e ti rispondiamo a ${email}.`,
  replyTime: 'Quando',
  outcome: {
    generale: 'Se possiamo aiutarti, ti facciamo una proposta senza impegno.',
    soc: 'Chiarito che cosa va protetto, ricevi un’offerta scritta, senza impegno.',
    vapt: 'Definito il perimetro, ricevi un’offerta scritta con prezzo e calendario. Nessun test parte senza la tua autorizzazione.',
    ai: 'Guardiamo insieme il processo, e ti diciamo se serve un agente o se basta qualcosa di più semplice.',
  },
  call: 'Preferisci parlarne a voce? Scegli un orario: i tuoi dati sono già compilati.',
  booked: 'Hai prenotato anche la chiamata: ne parliamo lì.',
  booking: {
    mail: 'Ti mandiamo la conferma via email, con l’invito per il calendario.',
    noMail: 'Apri la pagina qui sotto e salvala: lì trovi i dettagli della chiamata.',
    call: 'In 15 minuti ci racconti che cosa ti serve, senza impegno.',
  },
  application: {
    open: (email: string) => `Leggiamo il tuo CV e, se il profilo è adatto, ti scriviamo a ${email} per un colloquio.`,
    closed: (email: string) => `Conserviamo il tuo CV e ti scriviamo a ${email} se si apre un ruolo adatto.`,
  },
};

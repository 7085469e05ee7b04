import type { it } from './messages.it';

export const en: typeof it = {
  of: (name) => `CV of ${name}`,
  page: (number, count) => `Page ${number} of ${count}`,
  asPages: 'Pages',
  asText: 'Text',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  wordText: 'Only the Word file’s text',
  found: (q, count) => `“${q}”: ${count} ${count === 1 ? 'match' : 'matches'}`,
  nextMatch: 'Go to the next one',
  scan: 'This is a scan or a picture, so it can’t be searched.',
  notSearchable: 'The search could not read this CV.',
  cut: (shown, count) => `These are the first ${shown} pages of ${count}. Download the file for the rest.`,
  pageFailure: 'This page could not be shown. Download the file to read it.',
  problems: {
    protected: {
      title: 'The CV is protected by a password',
      description: 'It can’t be read here or searched. Download it, or ask for a copy without a password.',
    },
    empty: {
      title: 'The CV holds no text',
      description: 'It may hold only pictures, which can’t be searched. Download it to see it.',
    },
    unreadable: {
      title: 'The CV can’t be opened here',
      description: 'The file may be damaged, and then it can’t be searched either. Try downloading it.',
    },
  },
};

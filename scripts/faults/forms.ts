import { SENDER } from '../../tests/support/requests';
import { formContent, jsonContent, type Message, post } from './wire';

export function contact(fields: object = {}): Message {
  return post('/api/contact', jsonContent({ ...SENDER, service: 'soc', message: 'Circa 40 PC.', ...fields }));
}

export function booking(fields: object): Message {
  return post('/api/appointments', jsonContent({ ...SENDER, serviceType: 'soc', ...fields }));
}

export function application(fields: object, content: Buffer, name = 'cv.pdf'): Message {
  const form = formContent({ ...SENDER, position: 'soc-specialist', ...fields }, { field: 'cv', name, content });
  return post('/api/job-applications', form);
}

export function withHeaders(message: Message, headers: Message['headers']): Message {
  return { ...message, headers: { ...message.headers, ...headers } };
}

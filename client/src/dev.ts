// The entry under `npm run dev`. As a module, the hot-reload preamble needs no exception in the content security policy.
import '@vitejs/plugin-react/preamble';
import './main';

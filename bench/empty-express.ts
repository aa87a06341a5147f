// The baseline for pages: the least that Express can do for a request.
import type { AddressInfo } from 'node:net';
import express from 'express';

const app = express().set('etag', false);
app.get('/', (_request, response) => void response.send('Hello'));
const server = app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);

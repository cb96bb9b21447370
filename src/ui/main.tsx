// First, so that a worker is starting while the rest loads.
import './engine/page-worker.js';
import { render } from 'preact';
import { App } from './views/app.js';

render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'planner' })));

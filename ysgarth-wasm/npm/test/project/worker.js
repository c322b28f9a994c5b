import { rulebook } from 'ysgarth';

import { replayServed } from './replay.js';

void replayServed(rulebook).then((answers) => {
  postMessage(answers);
});

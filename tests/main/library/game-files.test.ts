import { expect, test } from 'vitest';
import { TestGame } from '../../support/game';
import { open } from './support';

const tagged = (tag) => `game: Marsh\nconditions:\n  Stuck: { tags: [${tag}] }\n`;
const previewOf = (content, name = 'marsh.yaml') => open(new TestGame(), name, content);

test('a game file’s preview has the workshop’s warnings, by line, and the file can still be taken up', async () => {
  const { game } = await previewOf(tagged('helples'));
  expect(game.warnings).toMatchObject([
    {
      line: 3,
      cause: 'nothing acts on the tag "helples". Did you mean "helpless"?',
      text: 'Stuck: { tags: [helples] }',
    },
  ]);
  expect(new TestGame().run('adoptGame', { game: { file: game.file } }).campaign.system.name).toBe('Marsh');
  expect((await previewOf(tagged('helpless'))).game.warnings).toEqual([]);
});

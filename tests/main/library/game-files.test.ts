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

test.each([
  ['marsh.yaml', tagged('helpless'), null],
  ['foes.csv', 'Name,HP\r\nOrc,7\r\n', null],
  ['marsh.yaml', `${tagged('helpless')}about: Zoë’s marsh — don’t wade`, 'utf-8'],
])('%s offers an encoding only if it has letters that one could change (%#)', async (name, text, encoding) =>
  expect((await previewOf(text, name)).encoding).toBe(encoding),
);

test('an encoding that the GM has picked stays on show, so that they can pick again', async () => {
  const preview = await previewOf(Buffer.from('\ufeffName,HP\nOrc,7\n'), 'foes.csv');
  expect(preview.revise({ encoding: 'windows-1252' }).encoding).toBe('windows-1252');
  expect(preview.revise({ encoding: 'utf-8' }).encoding).toBe('utf-8');
});

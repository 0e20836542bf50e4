// Format 1 put a fight's name in the players' wording of the lines that begin, pause, resume and end it.

interface Entry {
  kind: string;
  public?: { text: string };
}

const NAMED: Record<string, [RegExp, string][]> = {
  encounter: [
    [/^.*(?= begins$)/s, 'A fight'],
    [/^.*(?= resumes$)/s, 'The fight'],
  ],
  result: [[/^.*(?= (ends after [\d,]+ rounds?|is paused in round \d+)$)/s, 'The fight']],
};

export function withoutFightName(old: object): object {
  const { kind, public: wording } = old as Entry;
  if (!wording) return old;
  const text = (NAMED[kind] ?? []).reduce((words, [name, unnamed]) => words.replace(name, unnamed), wording.text);
  return { ...old, public: { ...wording, text } };
}

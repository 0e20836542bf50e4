<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { untrack } from 'svelte';
  import { changeBy, someOf, type SeatDie, type SeatPage, type SeatReply } from '@shared/features/seats/view';
  import { arming } from './arming';
  import { buzz } from './buzz';
  import ChoiceField from './ChoiceField.svelte';
  import { Draft, type Values } from './draft.svelte';
  import Handful from './Handful.svelte';
  import Odds from './Odds.svelte';
  import RealDice from './RealDice.svelte';

  interface Props {
    proposed: SeatPage;
    /** What it is in answer to. */
    context?: string | null;
    /** What the action does. */
    text?: string;
    /** For its button, if it has no dice. */
    verb?: string;
    /** It came while the page was open, so any dice to be placed have just fallen. */
    isNew?: boolean;
    moment: string;
    isStopped: boolean;
    ontry: (values: Values) => Promise<SeatReply>;
    onsend: (values: Values, faces: Record<string, string>) => Promise<SeatReply>;
    /** With the dice that have yet to fall. */
    onsent: (dice: SeatDie[]) => void;
    onback?: () => void;
  }
  const {
    proposed,
    context,
    text,
    verb = 'Continue',
    isNew,
    moment,
    isStopped,
    ontry,
    onsend,
    onsent,
    onback,
  }: Props = $props();

  /** So many chances stay in view, just above the button. A short list stays there whole, to be read in its order. */
  const [HEADLINES, SHORT_LIST] = [2, 4];

  const draft = new Draft(
    () => proposed,
    (values) => ontry(values),
  );
  let prefersReal = $state<boolean>();
  let isSending = $state(false);
  let isUnfolded = $state(false);

  const { page } = $derived(draft);
  const dice = $derived(page.rolls.flatMap((roll) => roll.dice));
  const isReal = $derived(page.rolls.length > 0 && (prefersReal ?? page.rolls.some((roll) => roll.isReal)));
  const isThrown = $derived(page.rolls.length > 0 && !isReal);
  const isRoomy = $derived(isThrown && page.choices.length === 0 && !onback);
  /** One line can be set like a headline. Several sentences read better under their title. */
  const isBare = $derived(page.choices.length === 0 && page.notes.length <= 1 && !onback && !isReal);
  const notation = $derived(page.rolls.flatMap((roll) => roll.notation || []).join(', '));
  const chances = $derived(page.odds?.chances ?? []);
  const isShort = $derived(chances.length <= SHORT_LIST);
  const headlines = $derived(isShort ? chances : chances.filter(({ share }) => share > 0).slice(0, HEADLINES));
  const obstacle = $derived(draft.refusal ?? page.obstacle);
  const basis = $derived(`${moment} ${JSON.stringify(proposed)}`);

  let lastBasis = untrack(() => basis);
  $effect(() => {
    if (basis !== lastBasis) untrack(() => draft.refresh());
    lastBasis = basis;
  });

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    if (isThrown) buzz('rattle');
    const [send, sent, inHand] = [onsend, onsent, isThrown ? dice : []];
    const values = await draft.values();
    const faces = Object.fromEntries((isReal ? draft.page.rolls : []).map(({ key }) => [key, draft.faces[key] ?? '']));
    const reply = await send(values, faces);
    isSending = false;
    if (reply.ok) sent(inHand);
    else draft.refusal = reply.reason;
  }
</script>

<form class="pane" aria-label="Prompt" novalidate onsubmit={submit}>
  <div class={['pile scroller', { bare: isBare }]}>
    {#if context}<p class="muted">{context}</p>{/if}
    <div class="top">
      <h2 class="display">{page.title}</h2>
      {#each page.costs as cost, at (at)}
        <p class="cost" title={cost.parts}>{cost.label} <b>{changeBy(cost)}</b></p>
      {/each}
    </div>
    {#if page.terms.length > 0}
      <dl class="terms" aria-label="From the GM" aria-live="polite">
        {#each page.terms as { label, shown }, at (at)}
          <div>
            <dt class="fine">{label}</dt>
            <dd>{shown}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    {#if page.isForGm}<p class="fine">The GM has a ruling to make first, and may change this.</p>{/if}
    {#if text}
      <button
        type="button"
        class={['text', { folded: !isUnfolded, brief: page.choices.length > 1 }]}
        aria-expanded={isUnfolded}
        onclick={() => (isUnfolded = !isUnfolded)}
      >
        <span>{text}</span>
      </button>
    {/if}
    {#if page.notes.length > 0}
      <div class="notes display" role="status">
        {#each page.notes as note, at (at)}<p>{note}</p>{/each}
      </div>
    {/if}
    {#each page.choices as choice (choice.key)}
      <ChoiceField
        {choice}
        isThrown={isNew && !draft.isTouched}
        value={draft.valueOf(choice)}
        onchange={(value) => draft.set(choice.key, value)}
      />
    {/each}
    {#if page.odds}
      <Odds odds={{ ...page.odds, chances: isShort ? [] : chances }} label="More odds" />
    {/if}
    {#each isReal ? page.rolls : [] as roll (roll.key + roll.notation)}
      <RealDice {roll} onchange={(faces) => ([draft.faces[roll.key], draft.refusal] = [faces, null])} />
    {/each}
  </div>

  <div class="pile dock" {@attach arming}>
    {#if headlines.length > 0}
      <Odds odds={{ chances: someOf(chances, headlines), averages: [], isPartial: false }} label="Odds" />
    {/if}
    {#if obstacle}<p class="wrong" role="alert">{obstacle}</p>{/if}
    <div class="keys">
      {#if onback}<button type="button" class="key" aria-label="Back" onclick={onback}><ChevronLeft /></button>{/if}
      <button
        type="submit"
        class={['key main', { cup: isThrown, roomy: isRoomy }]}
        aria-label={isThrown ? 'Roll' : undefined}
        disabled={isStopped || !!page.obstacle}
      >
        {#if isThrown}
          <Handful
            {dice}
            motion={isSending ? 'rattling' : 'still'}
            size={isRoomy ? 76 : dice.length > 10 ? 18 : dice.length > 5 ? 24 : dice.length > 4 ? 30 : 36}
            width={isRoomy ? 230 : 150}
          />
          <span>Roll <small class={{ long: notation.length > 14 }}>{notation}</small></span>
        {:else}
          {isReal ? 'Send' : page.isForGm ? 'Ask the GM' : verb}
        {/if}
      </button>
      {#if page.rolls.length > 0}
        <button
          type="button"
          class="key"
          aria-label="Type real dice"
          aria-pressed={isReal}
          onclick={() => (prefersReal = !isReal)}
        >
          <Keyboard />
        </button>
      {/if}
    </div>
  </div>
</form>

<style>
  .notes p + p {
    margin-top: 6px;
  }
  form .scroller {
    gap: 12px;
  }
  .scroller.bare {
    align-content: center;
    gap: 4px;
    text-align: center;
  }
  .bare .notes {
    order: -1;
    font-size: 32px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  h2 {
    flex: 1 1 auto;
    font-size: 23px;
    line-height: 1.15;
  }
  .cost {
    padding: 3px 10px;
    border: 1px solid var(--magic);
    border-radius: 14px;
    color: var(--magic);
    font-size: 15px;
  }
  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: 6px;
    margin: 0;
  }
  dd {
    margin: 0;
    color: var(--accent);
    font-weight: 700;
  }
  .text {
    min-height: 44px;
    margin: -8px 0 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font: inherit;
    font-size: 15px;
    text-align: left;
    white-space: pre-line;
  }
  .folded span {
    display: block;
    max-height: calc(var(--clear, 5em) + 1.25em);
    overflow: hidden;
    -webkit-mask-image: linear-gradient(black var(--clear, 5em), transparent calc(var(--clear, 5em) + 1.7em));
    mask-image: linear-gradient(black var(--clear, 5em), transparent calc(var(--clear, 5em) + 1.7em));
  }
  /* The choices need the room more. */
  .brief {
    --clear: 1.25em;
  }
  /* Such as the points that are left, which must stay in view while they are spent. */
  .notes {
    position: sticky;
    top: -12px;
    z-index: 1;
    margin: -6px -12px;
    padding: 6px 12px;
    background: var(--page);
    color: var(--accent);
    font-size: 19px;
  }
  .keys {
    display: flex;
    gap: 8px;
  }
  .keys .key {
    padding: 0;
  }
  .keys .main {
    flex: 1;
    min-width: 0;
  }
  .keys .key.cup {
    flex-direction: column;
    min-height: 80px;
    padding: 4px 8px;
    box-shadow: 0 4px 18px color-mix(in srgb, var(--accent) 35%, transparent);
  }
  .keys .key.roomy {
    min-height: 24vh;
    font-size: 26px;
  }
  .long {
    display: block;
    font-size: 14px;
    line-height: 1.1;
  }
  small {
    font-size: 15px;
    font-weight: 600;
  }
</style>

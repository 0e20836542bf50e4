<script lang="ts">
  import Bed from '@lucide/svelte/icons/bed';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { attempt } from '@shared/base/refusal';
  import { calendarTime, dayOf, timeInWords, timeOfDay } from '@shared/model/calendar';
  import { DAY, HOUR, MINUTE, secondsOf } from '@shared/model/durations';
  import Popover from '@ui/Popover.svelte';
  import { ACTIONS } from '../actions';
  import OneField from '../forms/OneField.svelte';
  import { session } from '../session.svelte';

  const WAITS = { '1 minute': MINUTE, '10 minutes': 10 * MINUTE, '1 hour': HOUR };

  const time = $derived(calendarTime(session.live.state.world));
  const isDay = $derived((time - session.live.state.settings.dawnHour * HOUR + DAY) % DAY < DAY / 2);

  function waitFor(text: string) {
    const seconds = attempt(() => secondsOf(text, session.live.state.settings.roundSeconds));
    return seconds.ok ? session.run({ type: 'wait', seconds: seconds.value }) : seconds;
  }

  function setTo(text: string) {
    const [, day = dayOf(time), hour, minute] = /^\s*(?:day\s*(\d+)[\s,]*)?(\d{1,2})[:.](\d\d)\s*$/i.exec(text) ?? [];
    if (!hour) return { ok: false, reason: 'Write the time as 21:30, or as Day 3, 21:30.' } as const;
    return session.run({ type: 'setClock', day: Number(day), hour: Number(hour), minute: Number(minute) });
  }
</script>

<Popover label="Clock, rest and scene" class="button">
  {#snippet trigger()}
    {#if isDay}<Sun />{:else}<Moon />{/if}
    {timeInWords(time)}
  {/snippet}
  {#snippet children(close)}
    <div class="row wrap" onclickcapture={close}>
      {#each Object.entries(WAITS) as [label, seconds] (label)}
        <button class="button" aria-label="Wait {label}" onclick={() => session.act({ type: 'wait', seconds })}>
          +{label}
        </button>
      {/each}
      <button class="button" onclick={ACTIONS.rest.run}><Bed />Rest</button>
    </div>
    <OneField label="Wait for" placeholder="3 days" submit="Wait" onsubmit={waitFor} ondone={close} />
    <OneField
      label="New scene"
      placeholder="The crypt"
      submit="Begin"
      onsubmit={(name) => session.run({ type: 'scene', name })}
      ondone={close}
    />
    <OneField
      label="Set the clock, without time passing"
      initial="Day {dayOf(time)}, {timeOfDay(time)}"
      submit="Set"
      onsubmit={setTo}
      ondone={close}
    />
  {/snippet}
</Popover>

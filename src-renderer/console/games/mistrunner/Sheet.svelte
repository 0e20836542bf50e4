<script lang="ts">
  import Anvil from '@lucide/svelte/icons/anvil';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Droplet from '@lucide/svelte/icons/droplet';
  import Flame from '@lucide/svelte/icons/flame';
  import Hand from '@lucide/svelte/icons/hand';
  import Mountain from '@lucide/svelte/icons/mountain';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Skull from '@lucide/svelte/icons/skull';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Sun from '@lucide/svelte/icons/sun';
  import TreeDeciduous from '@lucide/svelte/icons/tree-deciduous';
  import Wind from '@lucide/svelte/icons/wind';
  import { signed } from '@shared/base/words';
  import { diceOfSkill } from '@shared/games/mistrunner/ability';
  import { dailyAllowance, maximumPa } from '@shared/games/mistrunner/pools';
  import { HIGHEST_LEVEL, sheet } from '@shared/games/mistrunner/sheet';
  import { SKILL_GROUPS, SKILL_NAMES, SKILLS, type Skill } from '@shared/games/mistrunner/skills';
  import Chips from '@ui/Chips.svelte';
  import Stepper from '@ui/Stepper.svelte';
  import Figure from '../../forms/Figure.svelte';
  import SchemaForm from '../../forms/SchemaForm.svelte';
  import { session } from '../../session.svelte';
  import type { SheetProps } from '../registry';

  const { value, knownSpells, onchange }: SheetProps = $props();

  const ICONS = {
    control: Hand,
    creation: Anvil,
    divine: Sun,
    druidic: TreeDeciduous,
    enchantment: Sparkles,
    necromancy: Skull,
    fire: Flame,
    earth: Mountain,
    air: Wind,
    water: Droplet,
    runes: ScrollText,
    mistrunning: CloudFog,
  };
  const ESSENCES = [-3, -2, -1, 0, 1, 2, 3].map((score) => ({ value: `${score}`, label: signed(score) }));

  const essence = $derived(typeof value.essence === 'number' ? value.essence : undefined);
  const levelIn = (skill: Skill) => Number(value[skill] ?? 0);
  const isCaster = $derived(SKILLS.some((skill) => levelIn(skill) > 0));
</script>

<div class="row wrap essence">
  <span class="label">Essence</span>
  <Chips
    single
    label="Essence"
    options={ESSENCES}
    chosen={essence === undefined ? [] : [`${essence}`]}
    onchange={([chosen]) => onchange({ ...value, essence: Number(chosen) })}
  />
  {#if isCaster}
    <Figure breakdown={maximumPa({ essence })} />
    <Figure breakdown={dailyAllowance({ essence })} />
  {:else}
    <span class="help">A level in any skill below makes a caster.</span>
  {/if}
</div>

<div class="groups">
  {#each SKILL_GROUPS as { title, skills } (title)}
    <div class="group" role="group" aria-label={title} style:grid-column="span {skills.length}">
      <h4 class="eyebrow">{title}</h4>
      {#each skills as skill (skill)}
        {const Icon = $derived(ICONS[skill])}
        {const level = $derived(levelIn(skill))}
        <div class={['skill', { known: level > 0 }]}>
          <span class="row name"><Icon />{SKILL_NAMES[skill]}</span>
          <Stepper
            label={SKILL_NAMES[skill]}
            value={level}
            min={0}
            max={HIGHEST_LEVEL}
            onchange={(next) => onchange({ ...value, [skill]: next || undefined })}
          />
          <span class="help">{level > 0 ? diceOfSkill(session, level, essence ?? 0) : 'Not known'}</span>
        </div>
      {/each}
    </div>
  {/each}
</div>

<SchemaForm
  schema={sheet}
  only={isCaster ? ['otherSkills', 'startingItems', 'formulas'] : ['otherSkills', 'startingItems']}
  {value}
  {knownSpells}
  {onchange}
/>

<style>
  .essence {
    gap: 0.4rem 0.8rem;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.6rem 0.4rem;
  }
  .group {
    display: grid;
    grid-template-columns: subgrid;
    row-gap: 0.25rem;
  }
  h4 {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--accent);
  }
  .skill {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    padding: 0.35rem 0 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--muted);
  }
  .known {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--text);
  }
  .name {
    font-weight: 600;
  }
  .known .name :global(svg) {
    color: var(--accent);
  }
</style>

<script lang="ts">
  import { fieldsOf, isShown } from '@shared/base/schema-fields';
  import type { JsonObject } from '@shared/base/schemas';
  import { preferences } from '@shared/model/settings';
  import { session } from '../session.svelte';
  import GameSettings from './GameSettings.svelte';
  import SettingRow from './SettingRow.svelte';

  const { system } = $derived(session);
  const settings: JsonObject = $derived(session.state.settings);
  const houseRules = $derived(session.state.settings.houseRules);
  const sections = [...Map.groupBy(fieldsOf(preferences), ({ section }) => section)];
  const rules = $derived(fieldsOf(system.houseRules));
</script>

<div class="panel scroll">
  <div class="columns">
    <section>
      <GameSettings />
      {#if rules.length > 0}
        <h2 class="display">{system.name} house rules</h2>
        {#each rules.filter((rule) => isShown(rule, rules, houseRules)) as spec (spec.key)}
          <SettingRow
            {spec}
            values={houseRules}
            onchange={(value) =>
              session.act({ type: 'changeSettings', houseRules: { [spec.key]: value ?? spec.default } })}
          />
        {/each}
      {/if}
    </section>
    <section class="campaign">
      {#each sections as [section, fields] (section)}
        <h2 class="display">{section}</h2>
        {#each fields as spec (spec.key)}
          <SettingRow
            {spec}
            values={settings}
            onchange={(value) => session.act({ type: 'changeSettings', changes: { [spec.key]: value } })}
          />
        {/each}
      {/each}
    </section>
    {#if system.assumptions.length > 0}
      <section>
        <h2 class="display row">Where the book is silent <span class="badge warn">Assumed</span></h2>
        <ul>
          {#each system.assumptions as assumption (assumption)}<li>{assumption}</li>{/each}
        </ul>
      </section>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(32rem, 100%), 1fr));
    grid-template-rows: auto 1fr;
    gap: 0 3rem;
    padding: 0 1.3rem 1.2rem;
  }
  .campaign {
    grid-row: span 2;
  }
  h2 {
    margin: 1.1rem 0 0.2rem;
    font-size: 1.25rem;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    padding-left: 1.1rem;
    color: var(--muted);
  }
  .badge {
    font-family: var(--font);
  }
</style>

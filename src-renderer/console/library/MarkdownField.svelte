<script lang="ts">
  interface Props {
    label: string;
    value: string;
    onchange: (value: string) => void;
  }
  const { label, value, onchange }: Props = $props();
</script>

<label class="field">
  <span class="label">{label}</span>
  <textarea
    {value}
    placeholder="Markdown. Dice become buttons."
    oninput={(event) => onchange(event.currentTarget.value)}></textarea>
</label>

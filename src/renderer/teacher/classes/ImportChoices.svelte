<script lang="ts">
  import type { ListTable } from '../../../shared/contract/class-lists';
  import { type Encoding, ENCODINGS } from '../../../shared/encodings';
  import { language, t } from '../../ui/language.svelte';
  import Choice from '../Choice.svelte';
  import type { ListImport } from './list-import.svelte';

  interface Props {
    list: ListImport;
    table: ListTable;
  }

  const { list, table }: Props = $props();

  const { sheets, classColumn, columns, rows } = $derived(table);
  const encoding = $derived(table.encoding?.toLowerCase());

  const encodings = $derived.by(() => {
    const scripts = new Intl.DisplayNames(language.translator.locale, { type: 'script' });
    const known = Object.entries(ENCODINGS).map(([name, script]): [string, string] => [
      name,
      `${script === 'Unicode' ? script : scripts.of(script)} (${name})`,
    ]);
    const isUnlisted = encoding && !Object.hasOwn(ENCODINGS, encoding);
    return isUnlisted ? [[encoding, encoding] as [string, string], ...known] : known;
  });

  const classes = $derived(
    [
      ...new Set(
        rows.flatMap(({ cells, skipped }) => (!skipped && cells[classColumn ?? -1]) || []),
      ),
    ].sort(),
  );

  function chooseEncoding(name = ''): void {
    list.choose(Object.hasOwn(ENCODINGS, name) ? { encoding: name as Encoding } : {});
  }
</script>

<div class="row">
  {#if encoding}
    <Choice
      label={t('teacher.classes.encoding')}
      options={encodings}
      bind:value={() => encoding, chooseEncoding}
    />
  {/if}
  {#if sheets && sheets.names.length > 1}
    <Choice
      label={t('teacher.classes.sheet')}
      options={[...sheets.names.entries()]}
      bind:value={() => sheets.shown, (sheet) => list.choose({ sheet })}
    />
  {/if}
  {#if classes.length > 1}
    <Choice
      label={t('teacher.classes.onlyClass')}
      options={[
        [undefined, t('teacher.classes.allClasses')],
        ...classes.map((name): [string, string] => [name, name]),
      ]}
      bind:value={() => list.onlyClass, (name) => list.chooseClass(name)}
    />
  {/if}
  {#if columns.length > 1}
    <button type="button" onclick={() => list.choose({ columns: columns.toReversed() })}>
      {t('teacher.classes.reverse')}
    </button>
  {/if}
</div>

<style>
  div {
    row-gap: var(--gap-s);
    font-size: 0.85rem;
  }
  div :global(span) {
    flex: 0 1 auto;
  }
</style>

<script lang="ts">
  import {
    MYSTERY_KINDS,
    type Outcome,
    OUTCOMES,
    type Shape,
    SHAPES,
  } from '../../../shared/domain';
  import type { ReadyMadeId } from '../../../shared/ready-made-lessons';
  import ShapeIcon from '../../hands/ShapeIcon.svelte';
  import { number, t } from '../../ui/language.svelte';
  import Strip from './Strip.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    sheet: Exclude<ReadyMadeId, 'bug'>;
    /** The teacher's copy. */
    answers?: boolean;
  }

  const { sheet, answers = false }: Props = $props();

  const ROBOT_RULES = 4;
  const GRID_ANSWERS: Record<Shape, Outcome[]> = {
    rock: ['draw', 'loss', 'win'],
    paper: ['win', 'draw', 'loss'],
    scissors: ['loss', 'win', 'draw'],
  };
  const PAY_ANSWERS: Record<Shape, string[]> = {
    rock: ['0', '−1', '+2', '+1/3'],
    paper: ['+1', '0', '−1', '0'],
    scissors: ['−2', '+1', '0', '−1/3'],
  };

  const title = $derived(t(`room.lessons.${sheet}.title`));
  const [me, opponent] = [t('sheet.me'), t('results.sides.opponent')];
  const outcomes = OUTCOMES.map((outcome) => t(`outcomes.${outcome}`));
</script>

{#snippet answer(words: string)}
  {#if answers}<em>{words}</em>{/if}
{/snippet}

{#snippet question(words: string, model = t('answers.differ'))}
  <li class={{ open: !answers }}>
    <p>{words}</p>
    {#if answers}<em>{model}</em>{:else}<div class="lines"></div>{/if}
  </li>
{/snippet}

{#snippet results(words: string, headings: string[], rounds: number, rows?: string[])}
  <li>
    <p>{words}</p>
    {#if answers}
      <em>{t('answers.differ')}</em>
    {:else}
      {#if rows}<Strip {rows} />{/if}
      <Tally {headings} {rounds} />
    {/if}
  </li>
{/snippet}

<article>
  <header>
    <h1>{answers ? t('print.answersFor', { title }) : title}</h1>
    <span>
      {#each SHAPES as shape (shape)}<ShapeIcon {shape} />{/each}
    </span>
  </header>
  {#if !answers}
    <div class="blanks">
      <p>{t('results.name')}</p>
      <p>{t('sheet.date')}</p>
    </div>
  {/if}
  <p>{t(`sheet.${sheet}.aim`)}</p>
  <ol>
    {#if sheet === 'fair'}
      <li>
        <p>{t('sheet.fair.1')}</p>
        <table>
          <tbody>
            <tr>
              <td></td>
              {#each SHAPES as shape (shape)}<th>{opponent} <ShapeIcon {shape} /></th>{/each}
            </tr>
            {#each SHAPES as shape (shape)}
              <tr>
                <th>{me} <ShapeIcon {shape} /></th>
                {#each GRID_ANSWERS[shape] as outcome (outcome)}
                  <td>{@render answer(t(`outcome.${outcome}`))}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
        {@render answer(t('answers.fair.1'))}
      </li>
      {@render question(t('sheet.fair.2'), t('answers.fair.2'))}
      {@render results(t('sheet.fair.results'), outcomes, 10, [t('sheet.result')])}
      {@render question(t('sheet.fair.3'), t('answers.fair.3'))}
      {@render question(t('sheet.fair.4'), t('answers.fair.4'))}
    {:else if sheet === 'mystery'}
      {@render question(t('sheet.mystery.1'), t('answers.mystery.1'))}
      {@render results(
        t('sheet.mystery.results'),
        SHAPES.map((shape) => t(`shapes.${shape}`)),
        10,
        [me, opponent],
      )}
      <li>
        <p>{t('sheet.mystery.2')}</p>
        <ul>
          {#each MYSTERY_KINDS as kind (kind)}
            <li>
              {t(`mystery.kinds.${kind}`)}
              {@render answer(t(`answers.mystery.signs.${kind}`))}
            </li>
          {/each}
        </ul>
      </li>
      {@render question(t('sheet.mystery.3'), t('answers.mystery.3'))}
      {@render question(t('sheet.mystery.4'), t('answers.mystery.4'))}
    {:else if sheet === 'random'}
      {@render question(t('sheet.random.1'), t('answers.random.1'))}
      <li>
        <p>{t('sheet.random.2')}</p>
        {#each answers ? [] : [1, 11, 21] as first (first)}<Strip rows={[me]} {first} />{/each}
      </li>
      {@render results(t('sheet.random.results'), outcomes, 30)}
      {@render question(t('sheet.random.3'), t('answers.random.3'))}
      {@render question(t('sheet.random.4'), t('answers.random.4'))}
    {:else if sheet === 'pay'}
      {@render question(t('sheet.pay.1'), t('answers.pay.1'))}
      <li>
        <p>{t('sheet.pay.2')}</p>
        <table>
          <tbody>
            <tr>
              <td></td>
              {#each SHAPES as shape (shape)}<th>{opponent} <ShapeIcon {shape} /></th>{/each}
              <th>{t('sheet.pay.mean')}</th>
            </tr>
            {#each SHAPES as shape (shape)}
              <tr>
                <th>{me} <ShapeIcon {shape} /></th>
                {#each PAY_ANSWERS[shape] as points, place (place)}
                  <td dir="ltr">{@render answer(points)}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </li>
      {@render question(t('sheet.pay.3'), t('answers.pay.3'))}
      {@render question(t('sheet.pay.4'), t('answers.pay.4'))}
    {:else}
      {@render question(t('sheet.robot.1'), t('answers.robot.1'))}
      <li>
        <p>{t('sheet.robot.2')}</p>
        {#if answers}
          <em>{t('answers.robot.2')}</em>
        {:else}
          <table>
            <tbody>
              <tr class="head">
                <td class="label"></td>
                <th>{t('sheet.robot.if')}</th>
                <th>{t('sheet.robot.play')}</th>
              </tr>
              {#each { length: ROBOT_RULES }, rule (rule)}
                <tr><th>{number(rule + 1)}</th><td></td><td></td></tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </li>
      {@render results(t('sheet.robot.results'), outcomes, 10)}
      {@render question(t('sheet.robot.3'))}
      {@render question(t('sheet.robot.4'), t('answers.robot.4'))}
    {/if}
    {@render question(t(`sheet.${sheet}.harder`), t(`answers.${sheet}.harder`))}
  </ol>
</article>

<style>
  article,
  ol,
  .open {
    display: flex;
    flex-direction: column;
  }
  article {
    --icon-skin: white;
    gap: 0.7em;
    height: 100vh;
    font-size: 1.1rem;
  }
  header {
    --icon: 3.4rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .blanks {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 1em;
  }
  .blanks p {
    border-bottom: 1pt solid;
  }
  ol {
    flex: 1;
    gap: 0.7em;
  }
  ol > li {
    counter-increment: step;
  }
  ol p {
    font-weight: 550;
  }
  ol p::before {
    content: counter(step) '. ';
  }
  /* The questions share what room is left, and rule as many lines as fit in it. */
  .open {
    flex: 1 1 auto;
  }
  .lines {
    flex: 1;
    min-height: 2em;
    background: linear-gradient(transparent calc(100% - 0.75pt), #777 0) 0 0 / 100% 2em round;
  }
  article :global(table) {
    margin-top: 0.5em;
    table-layout: fixed;
  }
  article :global(:is(th, td)) {
    height: 2.1em;
    padding-block: 0;
    border: 0.75pt solid;
    text-align: center;
  }
  article :global(.head *) {
    height: auto;
  }
  article :global(.label) {
    width: 12em;
  }
  em {
    display: block;
    margin: 0.2em 1.2em;
    color: #0a5c36;
    font-style: normal;
  }
  ul {
    margin-top: 0.4em;
    padding-inline-start: 2em;
    line-height: 1.5;
    list-style: square;
  }
</style>

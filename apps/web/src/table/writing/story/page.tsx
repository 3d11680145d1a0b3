// The story as one HTML file. It is made from what this reader's own connection is given, so it can hold nothing more.
import fredoka from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url';
import nunito from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2?url';
import { type Connection, fetchWriting, type WholeThread } from '@monster-trainer/client/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { type Post, seatById } from '@monster-trainer/protocol/table';
import { render } from 'preact';
import tokens from '../../../styles/tokens.css?inline';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { format } from '../../../ui/prose/format.tsx';
import prose from '../../../ui/prose/prose.css?inline';
import type { TableSnapshot } from '../../session.ts';
import posts from '../posts.css?inline';
import { Rolls } from '../Rolls.tsx';
import { iconOf, wordThread, wordVoice } from '../words.ts';
import page from './page.css?inline';
import { dataUrlOf, embedPictures } from './pictures.ts';
import type { Story } from './story.ts';

export interface Contents {
  /** Posts out of character, in shared threads. */
  talk: boolean;
  letters: boolean;
  notes: boolean;
}

const LAST_KINDS = ['table', 'letter', 'notes'];
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

function Told({ snapshot, post }: { snapshot: TableSnapshot; post: Post }) {
  const player = seatById(snapshot.table, post.seat);
  const mentions = post.mentions?.map(({ name }) => name);
  return (
    <div class={`post${post.character === undefined ? '' : ' in-character'}`}>
      <div class="post-heading">
        {player ? <Avatar seat={player} /> : <Icon name={post.referee ? 'write' : 'watch'} />}
        <b>
          <bdi>{wordVoice(post)}</bdi>
        </b>
        <time>{new Date(post.at).toLocaleDateString('en-GB', { dateStyle: 'medium' })}</time>
      </div>
      <div class="prose">{format(post.text, mentions)}</div>
      {post.dice && <Rolls dice={post.dice} />}
    </div>
  );
}

const Passage = ({ snapshot, thread }: { snapshot: TableSnapshot; thread: WholeThread }) => (
  <section class={`passage passage-${thread.kind}`}>
    <h3>
      <Icon name={iconOf(thread.kind)} />
      {thread.kind === 'letter' && 'Letters with '}
      <bdi>{wordThread(snapshot, thread)}</bdi>
    </h3>
    {thread.posts.map((post) => (
      <Told key={post.number} snapshot={snapshot} post={post} />
    ))}
  </section>
);

/** For each chapter, the threads that were written in during it, the game's own first. */
function byChapter({ chapters }: Story, threads: WholeThread[]): WholeThread[][] {
  const shelves = chapters.map(() => new Map<string, WholeThread>());
  const written = threads.flatMap((thread) => thread.posts.map((post) => ({ thread, post })));
  for (const { thread, post } of written.sort((one, other) => one.post.at - other.post.at)) {
    const shelf =
      shelves[
        Math.max(
          0,
          chapters.findLastIndex(({ from }) => from <= post.at),
        )
      ];
    const passage = shelf?.get(thread.id) ?? { ...thread, posts: [] };
    passage.posts.push(post);
    shelf?.set(thread.id, passage);
  }
  return shelves.map((shelf) =>
    [...shelf.values()].sort((one, other) => LAST_KINDS.indexOf(one.kind) - LAST_KINDS.indexOf(other.kind)),
  );
}

function Book({ story, threads, snapshot }: { story: Story; threads: WholeThread[]; snapshot: TableSnapshot }) {
  const passages = byChapter(story, threads);
  return (
    <main>
      <header class="leaf cover">
        {story.cover}
        <nav aria-label="Chapters">
          {story.chapters.map(({ title }, at) => (
            <a key={at} href={`#chapter-${at + 1}`}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {story.chapters.map(({ content }, at) => (
        <article key={at} id={`chapter-${at + 1}`} class="leaf">
          {content}
          {passages[at]?.map((thread) => (
            <Passage key={thread.id} snapshot={snapshot} thread={thread} />
          ))}
        </article>
      ))}
      <footer>
        Saved from Monster Trainer. Icons from game-icons.net (CC BY 3.0). Set in Fredoka and Nunito (SIL Open Font
        License).
      </footer>
    </main>
  );
}

const faceRule = async (family: string, address: string): Promise<string> =>
  `@font-face{font-family:"${family}";font-weight:300 900;src:url(${await dataUrlOf(address)})}`;

export async function storyPage(
  story: Story,
  connection: Connection<Shapes>,
  snapshot: TableSnapshot,
  { talk, letters, notes }: Contents,
): Promise<string> {
  const whole = await fetchWriting(connection, ({ kind }) => (kind === 'letter' ? letters : kind !== 'notes' || notes));
  const threads = whole.map((thread) => {
    const keepsAll = talk || thread.kind === 'letter' || thread.kind === 'notes';
    const isKept = ({ text, character, dice }: Post) => text !== '' && (keepsAll || character !== undefined || dice);
    return { ...thread, posts: thread.posts.filter(isKept) };
  });
  // Elements are made and then written out by the browser, so that no text can become markup.
  const body = document.createElement('body');
  render(<Book story={story} threads={threads} snapshot={snapshot} />, body);
  await embedPictures(body);
  const title = Object.assign(document.createElement('title'), { textContent: story.title });
  const faces = await Promise.all([faceRule('Fredoka Variable', fredoka), faceRule('Nunito Variable', nunito)]);
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    title.outerHTML,
    `<style>${[...faces, tokens, page, prose, posts, story.styles].join('\n')}</style></head>`,
    body.outerHTML,
    '</html>',
  ].join('\n');
}

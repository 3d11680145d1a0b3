import { createGame, newToken } from '@monster-trainer/client/core';
import { tidy } from '@monster-trainer/engine/core';
import { LIMITS, readCode } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { DEFAULT_GAME, GAMES, gameById } from '../../games.ts';
import { BASE, goTo } from '../../route.ts';
import { myName, saveCredentials } from '../../table/credentials.ts';
import { GamePicks } from '../../table/lobby/GamePicks.tsx';
import { LEVEL_NAMES } from '../../table/words/levels.ts';
import { wordCodeProblem, wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, Picks, picksOf, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lazily } from '../../ui/loading.tsx';
import { useTitle } from '../../ui/Page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Awaiting } from '../awaiting/Awaiting.tsx';
import { clubAddress, readClubLink } from '../club/link.ts';
import { syncProfile } from '../profile/profile.ts';
import { Footer } from './Footer.tsx';
import { GameLists } from './GameLists.tsx';
import { setSoloLevel, soloLevel } from './solo-level.ts';
import './home.css';

const Parade = lazily(DEFAULT_GAME.screens.parade);

const MyClubs = lazily(async () => (await import('../club/MyClubs.tsx')).MyClubs);

const HOW_MANY = ['Two', 'Three', 'Four'][GAMES.length - 2] ?? 'Several';

function NewGame() {
  const [busy, setBusy] = useState(false);
  const [ruleset, setRuleset] = useState(DEFAULT_GAME.id);
  const create = async (solo: boolean) => {
    setBusy(true);
    try {
      const token = (await syncProfile({ wanted: true })) ? undefined : newToken();
      const { code } = await createGame(BASE, {
        token,
        ruleset,
        options: (solo && gameById(ruleset)?.soloOptions) || {},
      });
      // A host with no name yet is asked for one at the door, like anyone else.
      saveCredentials(code, {
        token,
        ruleset,
        created: true,
        joinAction: solo ? 'solo' : tidy(myName.value) ? 'sit' : undefined,
      });
      goTo(`g/${code}`);
    } catch (error) {
      toast(wordFailure(error));
      setBusy(false);
    }
  };
  const setName = (name: string) => {
    myName.value = name;
  };
  return (
    <Form class="stack" onSubmit={() => create(false)}>
      <TextField label="Your name" value={myName.value} limit={LIMITS.name} onInput={setName} />
      <GamePicks value={ruleset} onPick={setRuleset} />
      <div class="pair">
        <Button submit look="main" icon="people" disabled={busy}>
          Host a game
        </Button>
        <Button icon="bot" disabled={busy} onClick={() => create(true)}>
          Play against bots
        </Button>
      </div>
      <div class="solo-level">
        <span aria-hidden="true">Bots’ level</span>
        <Picks hideLabel label="Bots’ level" picks={picksOf(LEVEL_NAMES)} value={soloLevel()} onPick={setSoloLevel} />
      </div>
    </Form>
  );
}

function ByCode() {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const find = () => {
    const typed = readCode(text);
    const club = readClubLink(text);
    if (club) goTo(clubAddress(club.id, club.key));
    else if ('code' in typed) goTo(`g/${typed.code}`);
    else setProblem(wordCodeProblem(typed));
  };
  const type = (value: string) => {
    setText(value);
    setProblem('');
  };
  return (
    <Form class="inline-form" onSubmit={find}>
      <TextField label="Have a game code?" placeholder="KMR 47X" value={text} problem={problem} onInput={type} />
      <Button submit>Find game</Button>
    </Form>
  );
}

export function Home() {
  useTitle();
  return (
    <div class="home">
      <main>
        <div class="hero">
          <h1>Monster Trainer</h1>
          <p class="tagline">
            Hunt, train and battle your way to Champion. {HOW_MANY} tabletop games to play with friends, with no
            accounts.
          </p>
          <div class="parade" aria-hidden="true">
            <Parade />
          </div>
        </div>
        <Awaiting />
        <section class="paper stack start" aria-label="Play">
          <NewGame />
          <ByCode />
          <a class="button quiet" href="learn">
            <Icon name="hint" />
            New here? Learn in five minutes
          </a>
        </section>
        <MyClubs />
        <GameLists />
      </main>
      <Footer />
    </div>
  );
}

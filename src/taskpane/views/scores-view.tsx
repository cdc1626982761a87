import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../engine/game";
import { parseCode, settingsOf } from "../../engine/game-code";
import { say, type Translate } from "../../engine/message";
import { recordsOf, type Score } from "../../engine/records";
import { SCORES } from "../../excel/scores-sheet";
import { useLoaded, type ViewProps } from "./view";

export function ScoresView({ arcade, t }: ViewProps): JSX.Element {
  const { scores, parts, workbook } = arcade;
  const games = useLoaded(arcade, () =>
    Promise.all(parts.games.map(async (listing) => ({ title: listing.title, game: await listing.load() }))),
  );
  useEffect(() => {
    const refresh = (): Promise<void> => workbook.sheets.look().then(() => scores.read());
    void arcade.work(refresh, { name: "records", background: true });
  }, [arcade]);

  const tables = (games ?? []).flatMap(({ title, game }) => {
    const here = recordsOf(game, scores.inWorkbook);
    const mine = recordsOf(game, scores.onDevice);
    const codes = [...new Set([...here.keys(), ...mine.keys()])].sort((one, other) =>
      one.localeCompare(other, "en", { numeric: true }),
    );
    return codes.length > 0 ? [{ title, game, here, mine, codes }] : [];
  });

  return (
    <>
      <h2>{t(say("Records"))}</h2>
      {games && tables.length === 0 && <p>{t(say("No records yet. Finish a game to set one."))}</p>}
      {tables.map(({ title, game, here, mine, codes }) => (
        <table key={game.id} class="records">
          <thead>
            <tr>
              <th scope="col">{t(title)}</th>
              <th scope="col">{t(say("This workbook"))}</th>
              <th scope="col">{t(say("This device"))}</th>
            </tr>
          </thead>
          <tbody>
            {codes.map((code) => (
              <tr key={code}>
                <th scope="row">{describe(game, code, t)}</th>
                <Best game={game} score={here.get(code)} t={t} />
                <Best game={game} score={mine.get(code)} t={t} />
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p class="hint">
        {t(
          say(
            "Every finished game is a row on the Scores sheet. Games with hints, a pilot or an edited board are marked there, and set no record.",
          ),
        )}
      </p>
      {scores.inWorkbook.length > 0 && (
        <button onClick={() => void arcade.work(() => workbook.show(SCORES))}>
          {t(say("Show the Scores sheet"))}
        </button>
      )}
    </>
  );
}

function Best({ game, score, t }: { game: Game; score: Score | undefined; t: Translate }): JSX.Element {
  if (!score) return <td>–</td>;
  const timed = game.traits(settingsOf(parseCode(score.code), game)).record === "seconds";
  return (
    <td>
      <strong>{timed ? t(say("{seconds} s", { seconds: score.result })) : score.result}</strong>
      <div class="hint">{score.player}</div>
    </td>
  );
}

/** The first setting, and any others that are not as they come. */
function describe(game: Game, code: string, t: Translate): string {
  const values = settingsOf(parseCode(code), game);
  return game.settings
    .filter((setting, index) => index === 0 || values[setting.key] !== setting.default)
    .map((setting) => {
      const value = values[setting.key] ?? "";
      const choice =
        setting.kind === "choice" ? setting.choices.find((known) => known.value === value) : undefined;
      return `${t(setting.label)}: ${choice ? t(choice.label) : value}`;
    })
    .join(", ");
}

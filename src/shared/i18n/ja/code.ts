import { shape } from './phrases';

export const CODE = {
  'code.see': 'コードを 見る',
  'code.save': 'プログラムを ほぞん',
  'code.program': 'プログラム',
  'code.variables': 'へんすう',
  'code.sealed': 'ひみつ',
  'code.back': '1つ もどる',
  'code.forward': '1つ すすむ',
  'code.line': '{line, number}行目',
  'code.stepOf': 'ステップ {step, number}（全{steps, number}）',
  'code.stricter':
    'ゲームでは 日本語や 短い 答えも 使えるよ。プログラムでは、rockのように えいごを 小文字で さいごまで 書いてね。',
  'code.stricterDigits':
    'ゲームでは 答えの 前後に スペースが あっても いいよ。プログラムでは 数字だけを 入れてね。',
  'code.step.import': 'ランダムな 数を 作る 道具を 読みこむよ。',
  'code.step.table': 'あとで しらべられるように、ことばを しまっておくよ。',
  'code.step.set': 'へんすう {name}は {value}に なったよ。',
  'code.step.input': 'きみの 答え {value}が、へんすう {name}に 入るよ。',
  'code.step.random': 'ランダムに えらんだ {value}が、へんすう {name}に 入るよ。',
  'code.step.sealed':
    'ランダムに えらんだ ものが、へんすう {name}に 入るよ。きみが えらぶまで ひみつだよ。',
  'code.step.wait': 'プログラムは ここで きみの 答えを 待つよ。',
  'code.step.print': 'プログラムが 画面に 出すよ：{text}',
  'code.step.true': 'じょうけんに 合うので、下の 字下げした 行を 実行するよ。',
  'code.step.false': 'じょうけんに 合わないので、下の 字下げした 行は とばすよ。',
  'code.step.refused':
    'この行は きみの 答えを 受けつけないよ。のこりが 空っぽか、数字ではない 文字が あるからだよ。',
  'code.step.tooLong':
    'Pythonは ここで エラーに なって 止まるよ。あつかえるのは {limit, number}けたまで なんだ。',
  'code.switch': '「コードを見る」と「バグさがし」',
  'code.off': '「コードを 見る」と「バグさがし」は、先生が オフに しているよ。',
  'code.opened': 'プログラムを 開いたよ。Page Downと Page Upで 1ステップずつ 見られるよ。',
  'help.does.step': '「コードを 見る」で、プログラムを 1ステップずつ 見る',
  'code.robot.try': '1回 勝負すると、ロボットが 使った ルールが 光るよ。',
  'code.robot.round': `{round, number}回目：きみは ${shape('mine')}、{name}は ${shape('theirs')}。{outcome, select, win {きみの 勝ち！} loss {ロボットの 勝ち！} other {あいこ。}}`,
  'code.robot.restart': 'はじめから',
  'task.heading': 'プログラミングの課題プリント',
  'task.title': 'プログラムを 作ろう：{exercise}',
  'task.classic':
    'コンピューターは 1、2、3から ランダムに えらびます（じゅんに グー、パー、チョキ）。プレイヤーの 手を たずね、どちらが 勝ったかと その理由を 表示しましょう。あいこの ときや、答えが 正しくない ときは、もう一度 たずねます。',
  'task.numbers':
    'コンピューターは 0、1、2から ランダムに えらびます（じゅんに チョキ、グー、パー）。プレイヤーの 数字を たずね、どちらが 勝ったかを 表示しましょう。3が 入力されるまで くり返します。',
  'task.luck':
    'プレイヤーと コンピューターの それぞれに、0、1、2から ランダムに えらびます（じゅんに グー、パー、チョキ）。どちらが 勝ったかを 表示して、もう一回 あそぶか たずねましょう。',
  'task.integer':
    '文字を 入力してもらい、整数かどうかを 表示しましょう。整数は 1つ いじょうの 数字で できていて、前に + か - を 1つだけ つけられます。スペースは 前後には あっても かまいませんが、とちゅうには 入れられません。',
  'task.sample': '実行の れい',
  'task.cases': 'テストケース',
  'task.howToTest': 'テストする ときは、プログラムの ランダムな 数を、表の 数に おきかえます。',
  'task.spaces': '␣ は スペースを 表します。',
  'task.numbersColumn': 'ランダムな 数',
  'task.typed': '入力する もの',
  'task.nothing': '（入力なし）',
  'task.prints': '正しい 出力',
  'task.passed': '合っている？',
  'task.hunt.how':
    'バグごとに、気づいた こと、まちがっていた 行、その直し方で うまくいく 理由を 書きましょう。',
  'task.hunt.bug': 'バグ',
  'task.hunt.saw': '何が おかしかった？',
  'task.hunt.line': '行',
  'task.hunt.why': 'なぜ それで 直る？',
  'menu.places.code': 'バグさがし',
  'menu.blurbs.code': '6つの プログラムを 直そう。',
  'files.py': 'Pythonプログラム',
  'files.java': 'Javaプログラム',
};

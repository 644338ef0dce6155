export const WORKSHEETS = {
  'print.answers': '解答',
  'print.answersFor': '解答：{title}',

  'sheet.result': 'けっか',
  'sheet.howMany': '回数',
  'sheet.fraction': 'わりあい',
  'sheet.fair.results': '10回 勝負しましょう。毎回 きろくして、さいごに けっかを 数えましょう。',
  'sheet.mystery.results': '10回 勝負しましょう。両方の 手を 書いて、相手の 手を 数えましょう。',
  'sheet.random.results': 'けっかを 数えましょう。',
  'sheet.robot.results': '自分の ロボットと 10回 勝負して、けっかを 数えましょう。',

  'answers.differ': '結果は児童によって異なります。',
  'answers.fair.1': '9つのますのうち3つが勝ちです。つまり3分の1です。',
  'answers.fair.2': '3〜4回くらいです。勝ちは全体の3分の1だからです。',
  'answers.fair.3':
    'いいえ。30人のクラスでは、偶然だけで6勝以上の児童が約2人、1勝以下の児童が約3人出ます。',
  'answers.fair.4': 'はじめは大きく変動し、やがて3分の1の近くに落ち着きます。',
  'answers.mystery.1':
    '例：グーを10回続けて出します。まねをする相手なら、2回目からはグーを出します。',
  'answers.mystery.signs.never-paper': '相手のパーの棒がまったく伸びません。',
  'answers.mystery.signs.favourite': '相手の棒のうち1本が、3分の1を大きく超えます。',
  'answers.mystery.signs.copy': '相手の次の手が、いつも児童の前の手と同じです。',
  'answers.mystery.signs.cycle': '相手の次の手が、いつも相手自身の前の手で決まります。',
  'answers.mystery.signs.fair': 'ほかのどの特徴も見られません。',
  'answers.mystery.3': '授業の最後のスライドでルールが発表されます。',
  'answers.mystery.4':
    '作れます。3つの手を順番に出せば、どの手も3分の1ずつになりますが、次の手が読めてしまいます。',
  'answers.random.1': '約10回です。本当にランダムな手は、だれにも読めません。',
  'answers.random.3':
    'よくあるくせは、特定の手をよく出す、同じ手をほとんど続けない、負けると手を変える、などです。',
  'answers.random.4':
    '自分で考えた手にはくせが出るため、多くの場合はグループAです。ただし1クラスだけでは、差が偶然によることもよくあります。',
  'answers.robot.1':
    'ゴロゴロはいつもグーを出します。クルクルは自分の前の手に勝つ手を出します。マネッコは対戦相手の前の手を出します。',
  'answers.robot.2': '例：「相手の前の手に勝つ手」を出すルールなら、ゴロゴロに勝てます。',
  'answers.robot.4':
    '小さな差は偶然のこともあります。もう一度リーグを行い、順位が変わるか確かめましょう。',
};

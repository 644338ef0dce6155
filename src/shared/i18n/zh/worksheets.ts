export const WORKSHEETS = {
  'print.answers': '参考答案',
  'print.answersFor': '参考答案：{title}',

  'sheet.result': '结果',
  'sheet.howMany': '次数',
  'sheet.fraction': '比例',
  'sheet.fair.results': '玩10局，把每一局都记下来，再数一数各种结果的次数。',
  'sheet.mystery.results': '玩10局，记下双方出的手势，再数一数对手每种手势出了几次。',
  'sheet.random.results': '数一数各种结果的次数。',
  'sheet.robot.results': '和你的机器人玩10局，数一数各种结果的次数。',

  'answers.differ': '每名学生的结果各不相同。',
  'answers.fair.1': '九个格子中有三个是赢，占三分之一。',
  'answers.fair.2': '大约3局或4局，因为赢的局数约占三分之一。',
  'answers.fair.3':
    '不是。在30人的班级里，光靠运气就会有大约2名学生赢6局或更多，大约3名学生只赢1局或一局也没赢。',
  'answers.fair.4': '一开始波动很大，之后逐渐稳定在三分之一附近。',
  'answers.mystery.1': '例如连出十次石头。如果对手在模仿你，它从第二局起就会一直出石头。',
  'answers.mystery.signs.never-paper': '对手出布的那根条形是空的。',
  'answers.mystery.signs.favourite': '对手有一根条形远远超过三分之一。',
  'answers.mystery.signs.copy': '它下一局出的总是学生上一局的手势。',
  'answers.mystery.signs.cycle': '它下一局出什么，总是由它自己上一局的手势决定。',
  'answers.mystery.signs.fair': '其他几种迹象都没有出现。',
  'answers.mystery.3': '这节课的最后一张幻灯片会揭晓规则。',
  'answers.mystery.4':
    '可能。它可以按顺序轮流出三种手势。这样每种手势各占三分之一，但你能猜到它下一局出什么。',
  'answers.random.1': '大约10局。真正随机的手势谁也猜不透。',
  'answers.random.3': '常见的习惯有：偏爱某种手势、很少连出同一种手势、输了就换手势。',
  'answers.random.4':
    '往往是 A 组，因为自己想出的手势带有习惯。只有一个班的数据时，差别也常常可能只是运气。',
  'answers.robot.1':
    '石墩墩总是出石头。晕乎乎看自己上一局的手势，出能打败它的那一种。学样猫出你上一局的手势。',
  'answers.robot.2': '例如，用“能打败对手上局手势的那一种”这条规则就能赢石墩墩。',
  'answers.robot.4': '分差小可能只是运气。再进行一次联赛，看看名次会不会变。',
  'sheet.pay.title': '出哪种手势最划算？',
  'sheet.pay.1':
    '用石头赢得 2 分，用别的赢得 1 分，输家扣同样多的分。哪种手势最划算？哪种最亏？玩 30 局，三种都试试。',
  'sheet.pay.2': '在每格写出你得到或扣掉的分。每行的平均数就是这种手势的期望值。',
  'sheet.pay.mean': '平均数',
  'sheet.pay.3': '看全班的图表。每种手势的线稳定在哪里？和你的表比一比。',
  'sheet.pay.4':
    '在概率实验室里给对手自定比例。记下你试过的每个比例，以及能赢它的手势。哪个比例打不败？',
  'sheet.pay.5': '挑战题：算出每种手势对这个比例的期望值。',
  'answers.pay.1': '石头最划算。剪刀最亏，因为输给石头要扣 2 分。',
  'answers.pay.3': '在期望值附近：石头 +1/3，布 0，剪刀 −1/3。',
  'answers.pay.4': '石头 1、布 2、剪刀 1。石头多的比例会输给布。',
  'answers.pay.5':
    '三个都是 0。每四局里，石头两次扣 1 分、一次得 2 分；布得 1 分、扣 1 分；剪刀一次扣 2 分、两次得 1 分。',
};

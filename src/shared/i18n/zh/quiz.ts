export const QUIZ = {
  'quiz.invite': '这节课最后有三个问题。',
  'quiz.open': '回答问题',
  'quiz.number': '第{number, number}题，共{of, number}题',
  'quiz.send': '就选这个',
  'quiz.thanks': '谢谢！老师会讲解答案。',
  'quiz.askNow': '现在提问',
  'quiz.asked': '学生现在不用完成活动也可以回答问题。',
  'quiz.todo.guess': '还没有猜',
  'quiz.todo.questions': '还有问题未答',
  'quiz.slides.answers': '大家是怎么回答的？',
  'quiz.slides.rightAnswers': '正确答案',

  'quiz.due.question': '公平电脑已经连续出了五次石头。下一次会出什么？',
  'quiz.due.choices':
    '{choice, select, a {该轮到布了} b {还是石头，它正出得顺手} other {三种的可能性一样大}}',
  'quiz.due.why': '电脑没有记忆。每一次，每种手势的概率都是三分之一。',
  'quiz.skill.question': '和公平电脑玩10局，一位同学赢了7局，另一位赢了2局。下次谁会赢得更多？',
  'quiz.skill.choices':
    '{choice, select, a {第一位，因为玩得更好} b {两人的机会一样} other {第二位，因为该转运了}}',
  'quiz.skill.why': '没有人能擅长赢公平电脑。这个差距只是运气。',
  'quiz.settle.question': '你和公平电脑比赛。什么时候你赢的比例最可能接近三分之一？',
  'quiz.settle.choices': '{choice, select, a {玩3000局以后} b {玩3局以后} other {和局数没有关系}}',
  'quiz.settle.why': '局数越多，频率通常越接近概率。',

  'quiz.even.question': '一个对手出每种手势的次数一样多。它一定公平吗？',
  'quiz.even.choices':
    '{choice, select, a {一定，条形一样长就是证明} b {不一定，它可能有规律} other {只要输赢一样多就一定}}',
  'quiz.even.why': '轮流出三种手势，条形也一样长，但你能知道它下一次出什么。',
  'quiz.few.question': '对手三局都没有出布。这说明什么？',
  'quiz.few.choices':
    '{choice, select, a {它从来不出布} b {下一次一定是布} other {现在还说明不了什么}}',
  'quiz.few.why': '公平的对手10次里也大约有3次会这样。你需要更多局。',
  'quiz.disprove.question': '你猜“它从来不出布”。要证明这是错的，需要看到什么？',
  'quiz.disprove.choices':
    '{choice, select, a {出布，一次就够} b {出布，要很多次} other {十局都不出布}}',
  'quiz.disprove.why': '一个反例就足以排除一个想法。',

  'quiz.runs.question': '你用骰子决定三次手势。哪一种顺序更可能出现？',
  'quiz.runs.choices':
    '{choice, select, a {石头、石头、石头} b {布、石头、剪刀} other {两种的可能性一样大}}',
  'quiz.runs.why': '每一种顺序都是27次里出现1次。真正的随机常常会重复。',
  'quiz.reader.question': '读心大师是怎么赢人的？',
  'quiz.reader.choices':
    '{choice, select, a {从以前的手势里找习惯} b {先偷看对方的手势} other {只是运气好}}',
  'quiz.reader.why': '它在你出手之前就封好了手势，所以只能用你以前出过的手势。',
  'quiz.dice.question': '你用骰子决定30次手势。读心大师会赢多少局？',
  'quiz.dice.choices': '{choice, select, a {一局也不会赢} b {大约10局} other {大约15局}}',
  'quiz.dice.why': '随机的手势猜不透。赢、平、输的概率各是三分之一。',

  'quiz.order.question':
    '规则1：总是出石头。规则2：如果输了，就出布。这个机器人刚输了一局。它会出什么？',
  'quiz.order.choices': '{choice, select, a {石头} b {布} other {随机出其中一种}}',
  'quiz.order.why': '算法按顺序执行。机器人使用第一条符合的规则。',
  'quiz.copy.question': '一个机器人模仿你上一次的手势。你刚出了石头。下一局出什么能赢它？',
  'quiz.copy.choices': '{choice, select, a {石头} b {布} other {剪刀}}',
  'quiz.copy.why': '机器人会出石头，而布能包住石头。',
  'quiz.unbeatable.question': '长期来看，哪个机器人谁也赢不了它？',
  'quiz.unbeatable.choices':
    '{choice, select, a {规则最多的那个} b {联赛冠军} other {随机出手的那个}}',
  'quiz.unbeatable.why': '规律能被发现，也就能被打败。随机的手势没有规律。',

  'quiz.once.question': '你测试了一次游戏，它运行正常。你能知道什么？',
  'quiz.once.choices':
    '{choice, select, a {它没有错误} b {这一种情况是正常的} other {只要玩的人小心就正常}}',
  'quiz.once.why': '测试只能检查试过的情况。有些错误要很多局才会出现。',
  'quiz.loop.question': '电脑在循环上面的一行选手势。会发生什么？',
  'quiz.loop.choices':
    '{choice, select, a {每局都出同一种手势} b {每局都重新选} other {程序报错并停止}}',
  'quiz.loop.why': '写在循环上面的行只执行一次。',
  'quiz.banana.question': '为什么要用“香蕉”这个回答来测试游戏？',
  'quiz.banana.choices':
    '{choice, select, a {没必要，没有人会这样输入} b {为了教电脑一种新手势} other {为了检查游戏会不会拒绝它}}',
  'quiz.banana.why': '玩的人会出错，所以好的测试也包括无效的输入。',

  'quiz.pays.question': '用石头赢一局得2分。对公平电脑，出哪种手势最划算？',
  'quiz.pays.choices':
    '{choice, select, a {石头，因为它赢的次数更多} b {石头，因为它赢一局得分更多} other {三种一样划算}}',
  'quiz.pays.why': '每种手势都是三局赢一局，但石头的期望值最高。',
  'quiz.mean.question': '石头的期望值是每局三分之一分。这是什么意思？',
  'quiz.mean.choices':
    '{choice, select, a {这是很多局的平均得分} b {每3局正好得1分} other {出石头不会输}}',
  'quiz.mean.why': '期望值是平均数。没有哪一局正好得这么多分。',
  'quiz.mix.question': '石头的得分加倍了。不会被打败的比例里，哪种手势最多？',
  'quiz.mix.choices': '{choice, select, a {石头} b {剪刀} other {布}}',
  'quiz.mix.why': '高分会吸引对方出石头，而布能赢石头。',
};

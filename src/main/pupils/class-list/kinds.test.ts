// Lists as registers, gradebooks and video calls export them. The model that wrote the reader made
// them up and labelled them.
import { describe, expect, it } from 'vitest';
import { namesIn, readPaste } from './read';

const PEOPLE = {
  en: 'Ada/Lee,Zoë/O’Neil,Max/Page,Priya/Child,Tom/McBride',
  es: 'Lucía/Soto Paz,José Luis/Rey Luna,Iker/Gil Ríos,Lucía/Vega Mora,Noa/de la Cruz',
  fr: 'Maëlle/LE GOFF,Jean-Noé/MAÎTRE,Inès/BRUN,Côme/D’ARGENT,Léa/PETIT',
  de: 'Jördis/Kind,Max/Schüler,Liv/Oßwald,Emre/Yılmaz,Fenja/von Berg',
  pt: 'João Pedro/da Silva,Inês/Araújo Lima,Caio/Souza,Maria Clara/dos Reis,Davi/Gonçalves',
  ru: 'Анна/Ёлкина,Пётр/Мужиков,Полина/Ким,Артём/Школьников,София/Орлова',
  zh: '晨曦/欧阳,沐阳/林,明/李,一诺/赵,安然/李',
  ja: '結衣/髙瀬,蓮/森,陽菜/小野寺,さくら/名取,湊/桐山',
  hi: 'आरव/शर्मा,दीया/वर्मा,कबीर/सिंह,अनन्या/शर्मा,ईशान/गुप्ता',
  ar: 'ليان/الحربي,عبد الله/النجار,مريم/حداد,يوسف/أبو طالب,نور/الخطيب',
};

/** A line with F (first name) or L (last name) in braces stands for one line for each of five pupils. */
function filledIn(language, layout) {
  const people = PEOPLE[language].split(',').map((person) => person.split('/'));
  const fill = (line) =>
    people.map(([first, last], index) =>
      line
        .replaceAll('{F}', first)
        .replaceAll('{L}', last)
        .replaceAll('{#}', index + 1)
        .replace(/\{(.*?)\}/g, (_, choices) =>
          choices.split('/').at(index % choices.split('/').length),
        ),
    );
  return layout.split('\n').flatMap((line) => (/\{[FL]\}/.test(line) ? fill(line) : line));
}

const FL = '{F} {L}';
const LF = '{L} {F}';
const JOINED = '{L}{F}';

// prettier-ignore
const KINDS = {
  'a header': [
    ['en', FL, 'UPN,Middle Name,Legal Forename,Legal Surname,Parent Name,Password\nA80{#},{Mae/},{F},{L},{Jo/Pat/Kim/Al/Di} {L},tiger{#}'],
    ['es', FL, 'N.º;Apellidos;Nombre;Fecha de nacimiento\n{#};{L};{F};0{#}/03/2015'],
    ['fr', FL, 'Liste des élèves - CM1\n\nNOM;Prénom;Né(e) le;Sexe\n{L};{F};0{#}/02/2016;{f/g}'],
    ['de', FL, 'Nr.;Name;Vorname;Klasse;Wohnort\n{#};{L};{F};7b;{Ulm/Senden/Erbach/Blaustein}'],
    ['pt', FL, 'Nº;Nome do Aluno;RA;Nome da Mãe\n{#};{F} {L};1100{#};{Ana/Rita/Bia/Eva/Lia} {L}'],
    ['ru', LF, 'Список учащихся 7Б класса\n№ п/п;Ф.И.О. обучающегося;Дата рождения\n{#};{L} {F};0{#}.03.2014'],
    ['zh', JOINED, '七年级2班花名册,,,\n序号,姓  名,性别,家长姓名\n{#},{L}{F},{男/女},{L}{建国/秀英/伟/芳/军}'],
    ['ja', LF, '番号,ふりがな,氏　名,性別\n{#},{たかせ ゆい/もり れん/おのでら ひな/なとり さくら/きりやま みなと},{L}　{F},{男/女}'],
    ['hi', FL, 'क्र.सं.,विद्यार्थी का नाम,पिता का नाम,जन्म तिथि\n{#},{F} {L},{राम/मोहन/सुरेश/अजय/विनोद} {L},0{#}-04-2014'],
    ['ar', FL, 'م,اسم الطالب,رقم الهوية,اسم ولي الأمر\n{#},{F} {L},10203{#},{سعد/علي/عمر/زيد/فهد} {L}'],
  ],
  'two halves of a name': [
    ['en', FL, 'STU_LNAME,STU_FNAME,STU_NO\n{L},{F},10{#}'],
    ['es', '{F} {L} {Mar/Sol}', 'Primer apellido;Segundo apellido;Nombre\n{L};{Mar/Sol};{F}'],
    ['fr', FL, 'Prénom,"Nom de famille","Adresse de courriel"\n{F},{L},e{#}@ecole.example'],
    ['de', FL, 'Schüler_Familienname;Schüler_Rufname;Geb.\n{L};{F};0{#}.01.14'],
    ['pt', FL, 'Nome,Sobrenome,"Endereço de e-mail"\n{F},{L},a{#}@escola.example'],
    ['ru', FL, 'Фамилия;Имя;Отчество;Пол\n{L};{F};{Ивановна/Ильич/Олеговна/Юрьевич/Львовна};{ж/м}'],
    ['zh', LF, '名,姓,电子邮件地址\n{F},{L},s{#}@school.example'],
    ['ja', LF, '出席番号,氏名,,ふりがな,\n,姓,名,せい,めい\n{#},{L},{F},{たかせ/もり/おのでら/なとり/きりやま},{ゆい/れん/ひな/さくら/みなと}'],
    ['hi', FL, 'प्रथम नाम,उपनाम,ईमेल पता\n{F},{L},s{#}@school.example'],
    ['ar', FL, 'الاسم الأول,اسم الأب,اسم العائلة\n{F},{سعد/علي/عمر/زيد/فهد},{L}'],
  ],
  'a preferred name': [
    ['en', FL, 'Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\nOld{a/b/c/d/e},Was{a/b/c/d/e},{L},{F}'],
    ['en', '{Addy/Zoë/Mo/Priya/Tom} {L}', 'First name,Last name,Preferred name,Preferred language\n{F},{L},{Addy//Mo/-/},{Urdu/Welsh}'],
    ['en', '{Addy/Zoë/Mo/Priya/Tom} {L}', 'First name,Last name,Known as\n{F},{L},{Addy Lee//Mo Page//}'],
    ['en', FL, 'Name,Goes by\n{F} {L},{F}'],
    ['en', FL, 'Name,Preferred pronouns,Preferred contact\n{F} {L},{she/he},{Jo/Pat/Kim/Al/Di} {L}'],
    ['es', FL, 'Nombre;Apellidos;Nombre social\n{Ana/Luis/Eva/Juan/Pía};{L};{F}'],
    ['fr', FL, 'Nom de naissance;Nom d’usage;Prénom;Prénom d’usage\n{ROY/FAURE/NOËL/GARNIER/BLANC};{L};{Anne/Paul/Eve/Luc/Zoé};{F}'],
    ['de', FL, 'Name;Vornamen;Rufname\n{L};{F} {Marie/Karl};{F}'],
    ['pt', FL, 'Nome;Nome social\n{Ana/Rita/Bia/Eva/Lia} {L};{F} {L}'],
    ['ja', LF, '番号,氏名,通称名\n{#},金 {秀/英/美/哲/民}子,{L} {F}'],
  ],
  'a gradebook’s own rows': [
    ['en', FL, 'Last Name,First Name,Email Address,Quiz 1,Quiz 2\nDate,,,3-Sep-26,9-Sep-26\nPoints,,,10,20\n{L},{F},p{#}@school.example,{7/8},1{#}\nClass average,,,7.4,13'],
    ['es', '{L}, {F}', 'Estudiante,ID,Sección,Prueba (81)\n    Puntos posibles,,,12\n"{L}, {F}",31{#},1A,9\n"prueba, Estudiante de",399,1A,'],
    ['fr', LF, 'Élève;Devoir 1;Devoir 2\nCoefficient;1;2\n{L} {F};1{#},5;12\nMoyenne de la classe;13,5;12'],
    ['de', '{L}, {F}', 'Student,ID,Section,Test (8)\nErreichbare Punktzahl,,,12\n"{L}, {F}",31{#},7b,9\nTestteilnehmer,399,7b,'],
    ['pt', FL, 'Aluno;Matrícula;Nota\nValor da prova;;10\n{F} {L};2026{#};{7,5/8}\nMédia da turma;;7,7'],
    ['ru', LF, 'Ученик;01.09;03.09;Итог\n{L} {F};{5/4/н};{4/};4\nСредний балл;4,5;4;4'],
    ['zh', JOINED, '学号,姓名,语文,数学\n,满分,100,100\n260{#},{L}{F},9{#},{100/88}\n,班级平均分,93,95'],
    ['ja', LF, '受講生,ID,セクション,小テスト\n配点,,,12\n{L} {F},31{#},1組,9\nテスト受講生,399,1組,'],
    ['hi', FL, 'अनुक्रमांक,नाम,गणित\n,अधिकतम अंक,50\n10{#},{F} {L},4{#}\n,कक्षा का औसत,43'],
    ['ar', FL, 'الطالب,الرقم,الاختبار\nالنقاط الممكنة,,12\n{F} {L},31{#},9\nالمتوسط,,9'],
  ],
  'roles': [
    ['en', FL, '{#}0{#},{F},{L},student\n900,Henrietta,Plumridge,teacher\n901,Bo,Dunn,aide'],
    ['es', FL, 'Nombre,Apellidos,Rol\nElena,Prado Sanz,Profesor sin permiso de edición\n{F},{L},Estudiante'],
    ['fr', FL, 'Prénom;Nom;Profil\n{F};{L};Élève\nOdile;MARCHAND;Enseignant\nPaul;BRUN;Parent'],
    ['de', FL, 'Vorname;Nachname;Art\nUte;Brandt;Lehrkraft\n{F};{L};{Schülerin/Schüler}'],
    ['pt', FL, 'Nome;Situação\n{F} {L};Ativo\nRui Matos;Transferido'],
    ['ru', FL, 'Имя,Фамилия,Роли\nОльга,Белова,Учитель\n{F},{L},Студент'],
    ['zh', JOINED, '姓名,身份,账号\n王芳,教师,t01\n{L}{F},学生,s0{#}'],
    ['ja', LF, '名前,区分\n山本 恵,教員\n{L} {F},児童'],
    ['hi', FL, 'नाम,भूमिका\nसीमा जोशी,शिक्षक\n{F} {L},छात्र'],
    ['ar', FL, 'الاسم,الدور\nهدى سالم,معلمة\n{F} {L},{طالبة/طالب}'],
  ],
  'people who are listed twice': [
    ['en', FL, 'Name (Original Name),User Email,Join Time,Guest\n{F} {L},p{#}@school.example,9:0{#},No\nAda’s tablet at home,P1@school.example,9:20,No\n{F} {L},p{#}@school.example,9:3{#},No'],
    ['es', FL, '1. Resumen\nTítulo de la reunión\tMates\n\n2. Participantes\nNombre\tPrimera entrada\tCorreo electrónico\tRol\nElena Prado\t9:00\te@cole.example\tOrganizador\n{F} {L}\t9:0{#}\ta{#}@cole.example\tModerador\n\n3. Actividades de la reunión\nNombre\tHora de entrada\tHora de salida\tCorreo electrónico\tRol\n{F} {L}\t9:0{#}\t9:45\ta{#}@cole.example\tModerador'],
    ['fr', FL, 'Nom complet\tAction de l’utilisateur\tHorodatage\tE-mail\n{F} {L}\tRejoint\t9:0{#}\te{#}@ecole.example\n{F} {L}\tA quitté\t9:4{#}\te{#}@ecole.example'],
    ['de', FL, 'Schüler-ID;Nachname;Vorname;Fach\n40{#};{L};{F};Mathe\n40{#};{L};{F};Kunst'],
    ['pt', FL, 'Matrícula;Aluno;Disciplina\n77{#};{F} {L};Matemática\n77{#};{F} {L};Artes'],
    ['ru', LF, 'Логин;ФИО;Предмет\nuser{#};{L} {F};Алгебра\nuser{#};{L} {F};Физика'],
    ['zh', JOINED, '学号,姓名,科目\n260{#},{L}{F},语文\n260{#},{L}{F},数学'],
    ['ja', LF, '1. 要約\n会議のタイトル\t算数\n\n2. 参加者\n名前\t最初の参加\tメール\t役割\n{L} {F}\t9:0{#}\t\t出席者\n\n3. 会議中のアクティビティ\n名前\t参加時刻\t退出時刻\t役割\n{L} {F}\t9:0{#}\t9:45\t出席者'],
    ['hi', FL, 'नाम,ईमेल,समय\n{F} {L},s{#}@school.example,9:0{#}\n{F} {L},s{#}@school.example,9:3{#}'],
    ['ar', FL, 'رقم الطالب,الاسم,المادة\n50{#},{F} {L},رياضيات\n50{#},{F} {L},علوم'],
  ],
  'no header': [
    ['en', FL, 'Mrs Green\n{F}|{L}'],
    ['es', LF, '{L}\t{F}'],
    ['fr', LF, 'CM1 - 2026\n{#};{L};{F};{Fille/Garçon}'],
    ['de', '{L}, {F}', '{L}, {F}'],
    ['pt', FL, '7º ano B\n\n0{#} - {F} {L}'],
    ['ru', LF, '{#}. {L} {F}\nИтого: 5'],
    ['zh', JOINED, '{#}、{L}{F}'],
    ['ja', LF, '{#},{L} {F},{タカセ ユイ/モリ レン/オノデラ ヒナ/ナトリ サクラ/キリヤマ ミナト}'],
    ['hi', FL, '{१/२/३/४/५}. {F} {L}'],
    ['ar', FL, '{١/٢/٣/٤/٥}\t{F} {L}\t{أنثى/ذكر}'],
  ],
  'other layouts': [
    ['en', FL, 'Teachers\nHenrietta Plumridge\nStudents\n{F} {L}'],
    ['en', FL, 'Voornaam,Achternaam,Leerlingnummer\n{F},{L},10{#}'],
    ['en', FL, 'Class name:,Maths 7B\nTeacher name:,Mrs Green\n\nSurname,Forename\n{L},{F}\n\nPrinted on 3/9/2026,'],
    ['en', FL, 'Pupils\n{F},{L}'],
    ['en', FL, 'Name,House\n{F} {L},{Oak/Elm/Ash/Yew}'],
    ['en', FL, 'Name,Surname\n{F},{L}'],
    ['en', FL, 'Name,First name,Email\n{F} {L},{F},p{#}@school.example'],
    ['en', FL, 'Who\n{F} {L}'],
    ['en', FL, 'Meeting ID,Topic,Start Time,User Email,Participants\n8812,Maths,9:00,t@school.example,6\n\nName (Original Name),User Email,Minutes,Guest\nJo Plum (Host),t@school.example,45,No\n{F} {L},,4{#},Yes'],
    ['en', FL, 'Name,Joined,Left,Minutes,Email,Role\n{F} {L},9:00,9:45,45,p{#}@school.example,Attendee\n3. Activities,see below\nName,Joined,Left,Duration,Email,Role\n{F} {L},9:00,9:45,45,p{#}@school.example,Attendee'],
    ['en', FL, 'sep=;\n{F};{L}'],
    ['en', FL, 'Class list\n\n{F} {L}'],
    ['en', FL, '{F} {L} <p{#}@school.example>;'],
    ['en', FL, 'No   Name      Born\n{#}    {F} {L}    0{#}/01/2015'],
    ['es', '{L}, {F}', 'Alumno/a\n{L}, {F}'],
    ['fr', LF, 'Nom et prénom;Régime\n{L} {F};{Externe/Demi-pensionnaire}'],
    ['de', '{L}, {F}', 'Name, Vorname;Note\n{L}, {F};{#}'],
  ],
  'the layout of a school’s own system': [
    ['en', FL, '"Last Name","First Name","Username","Student ID","Last Access","Availability","Total [Total Pts: 20 Score] |881"\n"{L}","{F}","u{#}x","","2026-09-0{#} 10:00:00","Yes","1{#}"'],
    ['en', FL, 'First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Org Unit Path [Required]\n{F},{L},p{#}@school.example,****,/Students/Year 7'],
    ['en', FL, 'OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#10{#},#u{#},{L},{F},{#},#'],
    ['en', '{L}, {F}', 'Oakfield Primary School,,,\nAttendance register,,,\nWeek of 7 September,,,\n,,,\n,Mon,Tue,Wed\n"{L}, {F}",x,{x/},x\nPresent,5,3,5'],
    ['en', FL, 'SIS ID,School SIS ID,First Name,Last Name,Username,Password,State ID,Status\n130{#},10001,{F},{L},{alee/zoneil/mpage/pchild/tmcb},P@ss{#},WA,Active'],
    ['es', FL, 'APELLIDO PATERNO,NOMBRE(S),CURP,NOMBRE DEL TUTOR\n{L},{F},SOPL15030{#}MDF,{Ana/Luis/Eva/Juan/Pía} {L}'],
    ['es', LF, 'IES La Vega\nCurso 2026/27\nTutora: Elena Prado\nNº\tAPELLIDOS Y NOMBRES\tL\tM\tX\n{#}\t{L} {F}\t\t\t'],
    ['fr', LF, 'Élève;Né(e) le;Sexe;Classe de rattachement;Option 1\n"{L} {F}";0{#}/02/2014;{Féminin/Masculin};5B;{LATIN/}\n5 élèves;;;;'],
    ['fr', FL, 'Civilité Responsable;Nom responsable;Prénom responsable;Nom de famille enfant;Prénom enfant\nMME;{L};{Anne/Odile/Eve/Lou/Zoé};{L};{F}'],
    ['de', FL, 'Account;Vorname;Nachname;Status;Erstellt am;Klasse/Information\n{j.kind/m.schueler/l.osswald/e.yilmaz/f.berg};{F};{L};Aktiv;0{#}.08.2026;7b'],
    ['de', FL, 'Klassenliste 7b;;\nKlassenleitung: Frau Brandt;;\n;;\nlfd. Nr.;Familienname;Vornamen\n{#};{L};{F}\n;;\nmännlich: 2;weiblich: 3;'],
    ['pt', FL, 'Nº de chamada;Nome;Dig. RA;Email Microsoft;Situação do Aluno\n{#};{F} {L};{X/1/2};a{#}@escola.example;Ativo'],
    ['pt', FL, 'N.º Processo\tNome Completo\tIdade\tEnc. de Educação\n88{#}\t{F} {L}\t12\t{Ana/Rita/Bia/Eva/Lia} {L}'],
    ['ru', LF, 'Класс: 7Б;;\nПредмет: Алгебра;;\n;;Сентябрь\n№;Фамилия и имя;1\n{#};{L} {F};5\nУчитель: Белова О. И.;;'],
    ['ru', LF, '{L};{F};0{#}.03.2014;{Ж/М}'],
    ['zh', JOINED, '学校名称,班级名称,学生姓名,学籍号,民族\n第一小学,三年级1班,{L}{F},G11010{#},汉族'],
    ['zh', JOINED, '座位\t名字\t小组\n{#}\t{L}{F}\t{红队/蓝队}\n共5人'],
    ['ja', LF, '令和8年度 3年2組 名簿\n学年,組,番,児童生徒氏名,児童生徒氏名カナ,保護者氏名\n3,2,{#},{L} {F},{ﾀｶｾ ﾕｲ/ﾓﾘ ﾚﾝ/ｵﾉﾃﾞﾗ ﾋﾅ/ﾅﾄﾘ ｻｸﾗ/ｷﾘﾔﾏ ﾐﾅﾄ},{L} 太郎'],
    ['ja', LF, '名字,名前,メールアドレス\n{L},{F},s{#}@school.example'],
    ['hi', FL, 'Roll No.,Name of the Student,Father\'s Name,Category\n{#},{F} {L},{राम/मोहन/सुरेश/अजय/विनोद} {L},{GEN/OBC}'],
    ['hi', FL, 'राजकीय विद्यालय\nकक्षा 7\nक्रम,छात्र/छात्रा,माता का नाम\n{#},{F} {L},{सीता/गीता/रीना/मीना/उषा}'],
    ['ar', FL, 'ر.ت;رمز مسار;النسب;الإسم;النوع\n{#};J1300{#};{L};{F};{أنثى/ذكر}'],
    ['ar', FL, 'وزارة التعليم\nكشف بأسماء طلاب الصف الأول\nمسلسل,اسم التلميذ رباعي,الديانة\n{#},{F} {L},مسلم\nمدير المدرسة,,'],
  ],
};

describe.each(Object.entries(KINDS))('a list with %s', (_, examples) => {
  it.each(examples)('in %s, example %$', (language, name, layout) => {
    const names = namesIn(readPaste(filledIn(language, layout).join('\r\n')));
    expect(names).toEqual(filledIn(language, name));
  });
});

// What registers and gradebooks write, in each language that Roshambo speaks. No list here can be
// complete: they only help the guess that the shape of the data gives.
import { Vocabulary } from './vocabulary';

export const FIRST_NAME = new Vocabulary(`first name*, fore name*, given name*, christian name,
  f name, primer nombre, nombre de pila, prénom*, vorname*, primeiro nome, nome próprio, prenome,
  下の名前, पहला नाम, प्रथम नाम, اسم الأول, اسم الشخصي`);

export const LAST_NAME = new Vocabulary(`last name*, sur name*, family name*, l name, apellido*,
  nom de famille, nom de naissance, nachname*, familienname*, zuname, sobrenome*, apelido*,
  último nome, фамилия, 姓氏, 苗字, उपनाम, सरनेम, कुलनाम, अंतिम नाम, اسم العائلة, عائلة, لقب, اسم الأخير,
  اسم العائلي, نسب, شهرة`);

export const WHOLE_NAME = new Vocabulary(`full name*, display name, nombre completo, nom complet,
  vollständiger name, anzeigename, nome completo, фио, ф и о, фи, полное имя, 姓名, 氏名, 全名,
  पूरा नाम, اسم الكامل, اسم الرباعي, اسم الثلاثي, اسم واللقب, اسم والنسب`);

/** It is the whole name, or the half that no other column has. */
export const NAME = new Vocabulary(`name, names, long name, nombre, nombres, nom, noms, namen,
  langname, schülername, nome, nomes, имя, имена, 名字, 名前, なまえ, 児童名, 生徒名, 学生名, नाम, اسم, أسماء`);

/** The name that a pupil goes by. */
export const PREFERRED = new Vocabulary(`preferred, pref, nick name, known as, goes by, chosen,
  preferido, sentido, usage, usuel, préféré, rufname, bevorzugt*, nombre social, nome social,
  предпочитаем*, предпочтительн*, 常用名, 通称名, 通称, पसंदीदा, مفضل`);

/** A name that the pupil has as well, and that is used only where there is no other. */
export const EXTRA_NAME = new Vocabulary(`${PREFERRED.terms}, short name, middle, maiden, phonetic,
  segundo nombre, apodo, deuxième, surnom, kurzname, spitzname, geburtsname, social, do meio, отчество,
  拼音, 英文名, 曾用名, 昵称, ふりがな, よみがな, 氏名かな, 名前かな, 姓かな, 名かな, かな氏名, 読み, ローマ字, मध्य, أوسط`);

export const PUPIL = new Vocabulary(`pupil*, student*, learner*, child, children, attendee*,
  participant*, member*, player*, alumn*, estudiante*, asistente, miembro*, jugador*, élève*,
  étudiant*, apprenant*, enfant*, membre*, joueur*, schüler*, kind, kinder, teilnehme*, lernende*,
  mitglied*, aluno*, aluna*, estudante*, membro*, ученик*, ученица, учащ*, обучающ*, студент*,
  участник*, ребёнок, ребёнка, 学生, 学员, 成员, 与会者, 生徒, 児童, 受講生, 受講者, 参加者, 出席者, छात्र*, विद्यार्थ*,
  शिक्षार्थी, طالب, طالبة, طلاب, طالبات, تلميذ, تلميذة, تلاميذ, متعلم, مشارك`);

export const STAFF = new Vocabulary(`teacher*, editing teacher, tutor*, instructor*, staff, aide,
  assistant*, admin*, organizer, organiser, host, owner, observer, proctor, principal, manager,
  profesor*, docente*, maestro, maestra, organizador*, enseignant*, professeur*, organisateur,
  lehrer*, lehrkr*, klassenlehr*, klassenleit*, trainer*, organisator*, professor*, учител*,
  преподавател*, педагог*, руководител*, организатор*, ассистент, 教师, 老师, 班主任, 助教, 组织者, 管理员,
  教師, 教員, 先生, 担任, 教諭, 講師, 開催者, 管理者, शिक्षक, शिक्षिका, अध्यापक, अध्यापिका, आयोजक, معلم, معلمة,
  مدرس, أستاذ, أستاذة, منظم, مشرف`);

export const FAMILY = new Vocabulary(`parent*, guardian*, mother*, father*, carer*, contact*,
  emergency, relative, padre*, madre, apoderado, acudiente, père, mère, responsable*, eltern*, mutter,
  vater, erziehungsber*, sorgeber*, mãe, pai, responsável, encarregado*, filiação, родител*, мать,
  матери, отец, отца, представител*, 家长, 父亲, 母亲, 监护人, 联系人, 保護者, पिता, माता, अभिभावक, ولي, الأب, الأم,
  الجد`);

export const CLASS = new Vocabulary(`class, classes, form, reg, section*, group*, homeroom, clase,
  grupo*, curso, sección, classe, division, klasse*, gruppe*, turma*, класс*, групп*, 班级, 班, クラス, 学級,
  組, कक्षा, वर्ग, صف, فصل, شعبة, قسم`);

/** Things that have names and ids too. */
export const THING = new Vocabulary(`school*, org, course*, subject, team, house, meeting, file,
  assignment, quiz, colegio, centro, escuela, asignatura, école, établissement, cours, matière, schule,
  kurs*, fach, escola, disciplina, школ*, курс*, предмет, 学校, 课程, 科目, コース, विद्यालय, विषय, مدرسة, مادة`);

export const ID = new Vocabulary(`id, ids, identifier, uid, upn, adno, admission, roll, number, no,
  nr, num, code, user name, login, user, usuario, número, matrícula, código, nie, dni, curp,
  expediente, identifiant, numéro, matricule, utilisateur, benutzer*, anmeldename, nummer,
  schülernummer, kennung, ra, usuário, utilizador, номер, логин, код, пользовател*, снилс, 学号, 学籍号,
  序号, 编号, 座号, 考号, 账号, 用户名, 番号, ユーザー名, アカウント, क्रमांक, अनुक्रमांक, क्रम, क्र, रोल, संख्या, आईडी,
  उपयोगकर्ता, رقم, هوية, مستخدم, كود, معرف`);

export const EMAIL =
  new Vocabulary(`e mail*, mail, correo, courriel, mél, почт*, 邮箱, 邮件, メール,
  ईमेल, بريد`);

export const PASSWORD = new Vocabulary(`pass word*, pwd, passcode, contraseña, clave,
  mot de passe, passwort, kennwort, senha, palavra passe, пароль, 密码, パスワード, पासवर्ड, كلمة المرور,
  كلمة السر`);

export const ROLE = new Vocabulary(`role, roles, rol, rolle*, perfil, profil, papel, papéis, função,
  fonction, роль, роли, 角色, 身份, 役割, ロール, भूमिका, دور, صفة`);

export const STATUS =
  new Vocabulary(`status, state, enrolment, enrollment, estado, situación, statut,
  état, situação, статус, состояние, 状态, 状態, 在籍, 異動, स्थिति, حالة`);

export const LEFT = new Vocabulary(`withdrawn, inactive, left, leaver, dropped, transferred,
  tobedeleted, deleted, baja, retirad*, inactiv*, trasladad*, radié*, sorti, sortie, inacti*,
  abgemeldet, ausgetreten, inaktiv, transferid*, inativ*, desistente, remanejad*, выбыл*, отчислен*,
  转出, 退学, 転出, 転校, निष्क्रिय, स्थानांतरित, منقول, منقولة, منسحب, منسحبة`);

/** Other columns' headings, and the values that many rows share. */
const DETAIL =
  new Vocabulary(`gender, sex, male, female, boy, boys, girl, girls, date, birth*, dob, age,
  year, level, phone, telephone, address, city, town, notes, comment*, present, absent, yes, list,
  register, roster, attendance, sexo, género, fecha, nacimiento, edad, teléfono, dirección, ciudad,
  masculino, femenino, niños, niñas, lista, listado, observaciones, sexe, naissance, niveau, adresse,
  ville, garçon*, fille*, masculin, féminin, liste, geschlecht, geburts*, datum, ort, wohnort, telefon,
  männlich, weiblich, jungen, mädchen, bemerkung*, data, nascimento, idade, cidade, feminino, meninos,
  meninas, пол, дата, рождения, адрес, телефон, муж, мужской, жен, женский, мальчики, девочки, список, 性别, 民族, 出生,
  日期, 年级, 电话, 籍贯, 住址, 备注, 男生, 女生, 名单, 花名册, 性別, 生年月日, 学年, 住所, 電話, 備考, 男子, 女子, 名簿, लिंग, जन्म,
  तिथि, पता, पुरुष, महिला, सूची, جنس, تاريخ, ميلاد, جنسية, هاتف, ذكر, أنثى, قائمة, كشف, ملاحظات`);

/** What a gradebook puts where a name would stand. */
export const SUMMARY =
  new Vocabulary(`total*, points, marks, possible, average*, mean, median, count,
  maximum, minimum, score*, overall, test, sample, demo, printed, signature, due, weight*, puntos,
  posibles, promedio, media, prueba, firma, puntuación, moyenne*, possibles, barème, effectif,
  coefficient, summe, gesamt*, anzahl, durchschnitt*, mittelwert, punkt*, mögliche, testteilnehmer*,
  testschüler*, teststudent*, unterschrift, pontos, possíveis, teste, assinatura, итого, всего, средн*,
  балл*, возможны*, максимальн*, тестов*, подпись, 合计, 总计, 总分, 平均分, 平均, 满分, 最高分, 最低分, 人数, 测试, 合計,
  平均点, 満点, 配点, テスト, कुल, योग, औसत, अंक, पूर्णांक, परीक्षण, مجموع, إجمالي, متوسط, معدل, عدد, درجة, نقاط,
  ممكنة, تجريبي, اختبار, توقيع`);

export const LABEL = Vocabulary.of(
  ...[FIRST_NAME, LAST_NAME, WHOLE_NAME, NAME, EXTRA_NAME, PUPIL, STAFF, FAMILY, CLASS, THING],
  ...[ID, EMAIL, PASSWORD, ROLE, STATUS, DETAIL, SUMMARY],
);

/** Only in a list of marks are these not names. */
export const BESIDE_SUMMARY = new Vocabulary('max, min, mark');

/** These say nothing alone. */
export const FILLER = new Vocabulary(`of, the, and, s, legal, original, first, last, grade,
  de, electrónico, del, la, el, y, a, as, o, nota, general, du, d, l, e, et, des, der, und, in, innen, do, da,
  dos, geral, и, п, по, का, की, के, सं, अधिकतम, م, و, عام, عظمى, の, 的, 名, 姓, 年, 共, 人, 計, 男, 女`);

/** Beside an adult's name. */
export const HONORIFIC =
  /^((mr|mrs|ms|miss|mx|dr|prof|profa|sr|sra|srta|mme|herr|frau)\.?|श्री|श्रीमती|الأستاذة?) |(老师|先生)$/iu;

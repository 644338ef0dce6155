export const TEACHING = {
  'teacher.sections.settings': '设置',
  'teacher.pages.charts': '图表',
  'teacher.pages.classes': '班级名单',
  'teacher.pupils.search': '查找学生',
  'teacher.pupils.noneFound': '没有叫这个名字的学生或班级。',
  'teacher.pupils.open': '打开',
};

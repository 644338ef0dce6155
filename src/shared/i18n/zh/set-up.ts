export const SET_UP = {
  'setUp.teachers': '首先，在您的电脑上',
  'setUp.folder':
    '选择一个每台电脑都能打开的文件夹，例如网络驱动器上的文件夹。任何能打开它的人都能看到学生姓名。',
  'setUp.pin': '设置 PIN 码，防止学生进入教师专区。',
  'setUp.save':
    '将设置保存到 U 盘。不要把文件放在学生能打开的地方，否则学生可能从中推算出 PIN 码。',
  'setUp.pupils': '然后，在每台学生电脑上',
  'setUp.open': '启动 Roshambo，打开“教师专区”，选择“教室”。',
  'setUp.load': '从 U 盘导入设置文件。',
  'setUp.lock': '输入 PIN 码。电脑会进入锁定模式，学生就可以使用了。',
  'setUp.done': '已完成：',
  'setUp.typePin': '设置已导入。请输入 PIN 码以完成配置。',
  'setUp.otherPath': '如果班级文件夹在本机上的路径不同，请在这里选择。',
  'setUp.notNow': '以后再说',
  'setUp.notInClassFolder':
    '设置未保存。学生可以打开班级文件夹，并可能从文件中推算出 PIN 码。请保存到其他位置，例如 U 盘。',
};

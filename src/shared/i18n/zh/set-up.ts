export const SET_UP = {
  'setUp.teachers': '首先，在您的电脑上',
  'setUp.folder':
    '选择一个每台电脑都能打开的文件夹，例如网络驱动器上的文件夹。学生无法读取 Roshambo 保存在其中的内容。',
  'setUp.pin': '设置 PIN 码，防止学生进入教师专区。',
  'setUp.save':
    '将设置保存到 U 盘。不要让学生拿到这个文件，否则他们可以读取班级文件夹，并可能推算出 PIN 码。',
  'setUp.pupils': '然后，在每台学生电脑上',
  'setUp.open': '启动 Roshambo，打开“教师专区”，选择“设置”→“教室”。',
  'setUp.load': '从 U 盘导入设置文件。',
  'setUp.lock': '输入 PIN 码。电脑会进入锁定模式，学生就可以使用了。',
  'setUp.done': '已完成：',
  'setUp.typePin': '设置已导入。请输入 PIN 码以完成配置。',
  'setUp.otherPath': '如果班级文件夹在本机上的路径不同，请在这里选择。',
  'setUp.notNow': '以后再说',
  'setUp.notInClassFolder':
    '未保存任何内容。学生能打开班级文件夹，而这个文件不能让他们拿到。请保存到别处，例如 U 盘。',
  'setUp.needsKey':
    '班级文件夹现已加密，本机还没有密钥。在获得密钥之前，对局记录保存在本机，不会丢失。',
  'setUp.needsKey.steps': '请在教师电脑上设置教室，再在每台学生电脑上导入新的设置。',
  'setUp.again': '设置教室',
  'setUp.classFolder': '班级文件夹',
  'setUp.isPupils': '这是学生电脑',
  'setUp.code': '教师码',
  'setUp.code.ask': '要在这里管理课堂和学生，请输入教师码。关闭教师专区后，本机不会保留它。',
  'setUp.code.remember': '记住教师码，并将本机设为教师电脑',
  'setUp.code.keep': '请抄下或打印这个教师码，并保存在学生看不到的地方。',
  'setUp.code.about':
    '要在新电脑或同事的电脑上使用这间教室，请在那台电脑上选择同一个文件夹并输入教师码。',
  'setUp.code.print': '保存为 PDF 以便打印',
  'setUp.code.show': '显示教师码',
  'setUp.code.new': '生成新的教师码',
  'setUp.code.confirmNew':
    '旧的教师码和旧的设置文件将失效。之后您需要重新保存设置，并在每台学生电脑上导入。对局记录不会丢失。',
  'setUp.otherRoom': '这个文件夹中已有一间教室',
  'setUp.otherRoom.about':
    '要将本机设为那间教室的教师电脑，请输入它的教师码。如果这是学生电脑，请改为导入该教室的设置文件。',
  'setUp.otherRoom.choose': '选择其他文件夹',
  'setUp.joined': '本机现在是这间教室的教师电脑。',
};

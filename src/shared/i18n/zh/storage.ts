export const STORAGE = {
  'cause.diskFault': '磁盘已满或出现故障',
  'cause.cannotOpen': '无法写入数据文件夹',
  'cause.newerDatabase': '数据来自更高版本的 Roshambo',
  'cause.macPrivacy':
    'macOS 未允许访问。请在“系统设置 → 隐私与安全性 → 文件与文件夹”中允许 Roshambo',
  'cause.damaged': '文件已损坏',
  'allowed.roomKey': '空值 null，或 Roshambo 保存的教室密钥',

  'store.setAside':
    '本机的数据库已损坏，Roshambo 已新建了一个。教室的对局记录会从班级文件夹中恢复，您也可以导入备份。损坏的文件保存为 {path}，保留到您下次删除学生或课堂时。',
  'store.unsaved': '有些对局或更改尚未保存到本机：{cause}。如果现在退出，这些内容可能会丢失。',
  'store.keepOpen': '不退出 Roshambo',
  'store.quitAnyway': '仍然退出',
  'store.upgrading': '正在为此版本更新课堂记录…',

  'files.roshambo': 'Roshambo 备份',
  'backup.saved': '已将{rounds, number}局记录备份到 {path}。备份中有学生姓名，请妥善保管。',
  'backup.newer': '备份 {path} 来自更高版本的 Roshambo。',
  'backup.cutShort': '备份 {path} 的结尾部分缺失。其余内容已导入。',
  'import.nothing': '未导入任何内容：{path} 中没有可读取的备份或课堂文件。',
  'import.notSaved': '导入的内容尚未保存：{cause}。',

  'folder.notALog': '{path} 已损坏，或者不属于这个教室，已跳过。',
  'folder.newer': '{path} 来自更高版本的 Roshambo。请更新本机上的 Roshambo。',
  'folder.notDownloaded': '{path} 尚未下载。请在同步软件中将班级文件夹设为始终保留在本机上。',
  'folder.losesFiles': 'Roshambo 写入班级文件夹 {path} 的内容无法再读出。',
  'folder.cannotRemove': '无法删除班级文件夹中的一个旧文件。{problem}',
  'folder.otherRoom': '班级文件夹 {path} 属于另一个教室，因此本机不与它同步。',
  'folder.codeReplaced': '这个教室有了新的教师代码。请加载教室的新设置文件，或输入新代码。',
  'folder.needsKey':
    '没有教室密钥就无法读取班级文件夹 {path}。请用 --config 指定该教室的设置文件，或使用该教室的电脑。',
  'room.codeMade': '教室有了新的教师代码。请重新保存设置，并在每台学生电脑上加载。',
  'room.needsTeachersComputer': '请在教师电脑上进行此操作。',

  'erase.done': '已删除。教室里的其他电脑会在下次同步时删除。',
  'erase.inLesson': '这个名字还留在课堂“{label}”的名称或说明中。',

  'flag.needs': '使用 {flag} 时还需要 {other}。',
};

lab-classes-title = Classes
lab-classes-class = Class
lab-classes-delete = Delete class
lab-classes-name = Class name
lab-classes-rename = Rename
lab-classes-new = New class
lab-classes-added = What was added, latest first
lab-classes-remove = Remove
lab-classes-remove-batch = Remove { $results }
lab-classes-undo = Undo removal

lab-classes-first = My class

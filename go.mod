module nib

go 1.26

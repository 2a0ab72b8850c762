```yaml
system: dude
powers:
  - name: Nail Gun
```

[The first property has an attribute. They have run out by the last, but Inform 6 can treat the two alike.]

A thing can be waxed.
A thing can be flag1. A thing can be flag2. A thing can be flag3. A thing can be flag4. A thing can be flag5. A thing
can be flag6. A thing can be flag7. A thing can be flag8. A thing can be flag9. A thing can be flag10. A thing can be
flag11. A thing can be flag12. A thing can be flag13. A thing can be flag14. A thing can be flag15. A thing can be
flag16. A thing can be flag17. A thing can be flag18. A thing can be flag19. A thing can be flag20. A thing can be
flag21. A thing can be flag22. A thing can be flag23. A thing can be flag24. A thing can be flag25. A thing can be
flag26. A thing can be flag27. A thing can be flag28. A thing can be flag29. A thing can be flag30. A thing can be
flag31. A thing can be flag32. A thing can be flag33. A thing can be flag34. A thing can be flag35. A thing can be
flag36. A thing can be flag37. A thing can be flag38. A thing can be flag39. A thing can be flag40. A thing can be
flag41. A thing can be flag42. A thing can be flag43. A thing can be flag44. A thing can be flag45.
A thing can be oiled.

The Shop is a room. The ski is in the Shop.

Include (-
[ Service item;
	item.(+ waxed +) = true;
	give item (+ oiled +);
	print item provides (+ waxed +), (+ Shop +) provides (+ waxed +), item.(+ waxed +), item has (+ oiled +), item hasnt (+ oiled +);
];
-).

To service (item - thing): (- Service({item}); -).

When play begins:
	service the ski;
	if the ski is waxed and the ski is oiled, say " Ready."

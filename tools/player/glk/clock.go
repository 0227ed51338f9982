package glk

import "time"

func (l *Library) callOnClock(function selector, args *arguments) uint32 {
	zone := time.UTC
	switch function {
	case callTimeToDateLocal, callSimpleTimeToDateLocal, callDateToTimeLocal, callDateToSimpleTimeLocal:
		zone = l.now().Location()
	}
	switch function {
	case callCurrentTime:
		l.storeTime(args[0], l.now())
	case callCurrentSimpleTime:
		return simpleTime(l.now(), args[0])
	case callTimeToDateUtc, callTimeToDateLocal:
		fields := l.load(args[0], 3)
		seconds := int64(fields[0])<<32 | int64(uint32(fields[1]))
		l.storeDate(args[1], time.Unix(seconds, int64(fields[2])*1000).In(zone))
	case callSimpleTimeToDateUtc, callSimpleTimeToDateLocal:
		l.storeDate(args[2], time.Unix(int64(int32(args[0]))*int64(args[1]), 0).In(zone))
	case callDateToTimeUtc, callDateToTimeLocal:
		l.storeTime(args[1], l.loadDate(args[0], zone))
	case callDateToSimpleTimeUtc, callDateToSimpleTimeLocal:
		return simpleTime(l.loadDate(args[0], zone), args[1])
	}
	return 0
}

// simpleTime counts whole periods of factor seconds, rounding down even before 1970.
func simpleTime(moment time.Time, factor uint32) uint32 {
	if factor == 0 {
		return 0
	}
	periods := moment.Unix() / int64(factor)
	if moment.Unix()%int64(factor) < 0 {
		periods--
	}
	return uint32(periods)
}

func (l *Library) storeTime(address uint32, moment time.Time) {
	l.store(address, uint32(moment.Unix()>>32), uint32(moment.Unix()), uint32(moment.Nanosecond()/1000))
}

func (l *Library) storeDate(address uint32, moment time.Time) {
	l.store(address, uint32(moment.Year()), uint32(moment.Month()), uint32(moment.Day()), uint32(moment.Weekday()),
		uint32(moment.Hour()), uint32(moment.Minute()), uint32(moment.Second()), uint32(moment.Nanosecond()/1000))
}

func (l *Library) loadDate(address uint32, zone *time.Location) time.Time {
	fields := l.load(address, 8)
	return time.Date(fields[0], time.Month(fields[1]), fields[2], fields[4], fields[5], fields[6], fields[7]*1000, zone)
}
